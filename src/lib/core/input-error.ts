/** A fault in the user's input. Its message is written to be shown to the user unchanged. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

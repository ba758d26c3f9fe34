/** A fault in what the user gave us. Its message is fit to show as it stands. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** The sizes past which input is refused at once. docs/limits.md gives each with its reason. */

export const MAX_FILE_BYTES = 32_000_000;

/** A saved link or file, once decompressed. */
export const MAX_SAVED_BYTES = 16_000_000;

/** Longer addresses get cut by mail and chat programs, so larger work is saved as a file. */
export const MAX_LINK_CHARACTERS = 8000;

/** A failure that the scholar can mend. Its message says what is wrong and what to do, and is shown as it stands. */
export class UserError extends Error {
  override readonly name = 'UserError';
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

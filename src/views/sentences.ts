/** One whole sentence for each cause, so that a translation never has to join fragments. */
export type Sentences<Value extends { readonly cause: string }> = {
  readonly [Cause in Value['cause']]: (value: Value & { readonly cause: Cause }) => string;
};

export function sentenceFor<Value extends { readonly cause: string }>(
  sentences: Sentences<Value>,
  value: Value,
): string {
  const cause: Value['cause'] = value.cause;
  return sentences[cause](value);
}

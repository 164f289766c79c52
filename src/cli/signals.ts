/** Resolves at the first request to stop. A second one ends the process at once, as it normally would. */
export function stopRequested(): Promise<undefined> {
  return new Promise((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, () => resolve(undefined));
  });
}

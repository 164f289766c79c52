export const textOf = (message) =>
  [message.content, ...message.embeds.map(({ description }) => description)].join('\n');

export const labelsOf = (message) => message.components.flatMap((row) => row.components.map(({ label }) => label));

/** Whom a board names as next, if anyone. */
export const onTurn = (message) => textOf(message).match(/Your turn,\*\* \S+ <@(\d+)>/)?.[1];

/** Rolls for whoever the board names until it names nobody. Returns the last board. */
export async function playOut(message, visitors, roll = (visitor, board) => visitor.click(board, 'Roll')) {
  let board = message;
  while (onTurn(board)) {
    const next = visitors.find(({ user }) => user.id === onTurn(board));
    board = (await roll(next, board)).message;
  }
  return board;
}

export const textOf = (message) =>
  [message.content, ...message.embeds.map(({ description }) => description)].join('\n');

export const labelsOf = (message) => message.components.flatMap((row) => row.components.map(({ label }) => label));

/** What the id of one of a message's controls carries after its name, if there is such a control. */
export const controlOn = (message, name) =>
  message.components
    .flatMap((row) => row.components.map(({ custom_id }) => custom_id.split(':')))
    .find(([first]) => first === name)
    ?.slice(1);

/** Whom a board names as next, if anyone: it mentions nobody else. A ping has a Roll button too, but no Key. */
export const onTurn = (message) =>
  controlOn(message, 'roll') && controlOn(message, 'key') && textOf(message).match(/<@(\d+)>/)?.[1];

/** How many rolls the game had seen when this board or ping was made. */
export const rollsOn = (message) => Number(controlOn(message, 'roll')?.[1]);

const publicIn = ({ messages }) => messages.filter(({ onlyFor }) => !onlyFor);

/** The boards in a channel that show a game in turns after so many rolls. */
export const boardsIn = (channel, rolls) =>
  publicIn(channel).filter((message) => onTurn(message) && rollsOn(message) === rolls);

/** The results of the games in turns that ended in a channel. */
export const resultsIn = (channel) => publicIn(channel).filter((message) => controlOn(message, 'rematch'));

/** Rolls for whoever the board names until it names nobody. Returns the last board. */
export async function playOut(message, visitors, roll = (visitor, board) => visitor.click(board, 'Roll')) {
  let board = message;
  while (onTurn(board)) {
    const next = visitors.find(({ user }) => user.id === onTurn(board));
    board = (await roll(next, board)).message;
  }
  return board;
}

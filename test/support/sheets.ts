// Task lists for each kind of event, as organisers would lay them out.

const THEMES = ['sea', 'desert', 'winter', 'city', 'forest', 'space', 'past', 'future', 'theatre', 'kitchen'];

/** Two prompts to each of 40 squares. The second is harder, and worth more. */
export const READING_SHEET = `Square,Prompt,Points\n${Array.from({ length: 40 }, (_, index) => {
  const theme = THEMES[index % THEMES.length];
  return `${index + 1},A story of the ${theme} (${index + 1}),1\n${index + 1},A long novel of the ${theme} (${index + 1}),3`;
}).join('\n')}`;

export const LADDER_SHEET = `Task\n${THEMES.map((theme) => `Photograph the ${theme}`).join('\n')}`;

export const TIERS = ['Beginner', 'Easy', 'Medium', 'Hard', 'Very hard', 'Elite', 'Master', 'Grandmaster'];

/** Six tasks of each difficulty, with no squares. Every third needs two proofs. */
export const TIERED_SHEET = `Task,Difficulty,Count\n${TIERS.flatMap((tier, level) =>
  THEMES.slice(0, 6).map(
    (theme, index) => `Clear the ${theme} dungeon ${level + 1},${tier},${index % 3 === 2 ? 2 : 1}`,
  ),
).join('\n')}`;

/** Something that the person at the terminal can fix. Its message is all that they see. */
export class Problem extends Error {}

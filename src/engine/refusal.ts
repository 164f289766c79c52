/** Why an action was not done. A refused action changes nothing. */
export type Refusal =
  | { readonly refused: 'over' | 'not-started' | 'already-started' | 'paused' | 'not-paused' | 'nobody-seated' }
  | { readonly refused: 'out' | 'finished' | 'pick-first' }
  | { readonly refused: 'too-late' }
  | { readonly refused: 'swap-waiting' }
  | {
      readonly refused: 'no-item' | 'item-played' | 'item-forbidden' | 'task-first' | 'bad-target' | 'hand-full';
    }
  | {
      readonly refused:
        | 'task-open'
        | 'no-task'
        | 'proof-waiting'
        | 'no-proof'
        | 'no-rerolls'
        | 'no-skips'
        | 'not-skippable'
        | 'not-rerollable'
        | 'enough-waiting'
        | 'nothing-to-undo'
        | 'still-playing';
    }
  | { readonly refused: 'too-early'; readonly readyAt: number }
  | { readonly refused: 'not-free-yet'; readonly what: SkipOrReroll; readonly freeAt: number }
  | { readonly refused: 'off-board'; readonly most: number }
  | { readonly refused: 'not-your-turn'; readonly turn: number };

/** The two ways to get out of a task without doing it. */
export type SkipOrReroll = 'skip' | 'reroll';

export const isRefusal = <T>(value: T): value is Extract<T, { refused: string }> =>
  typeof value === 'object' && value !== null && 'refused' in value;

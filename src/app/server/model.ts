export type ServerRefusal =
  | { readonly refused: 'not-manager' | 'everyone-moderates' | 'list-full' }
  | { readonly refused: 'wrong-channel'; readonly channels: readonly string[] }
  | { readonly refused: 'not-a-starter'; readonly roles: readonly string[] };

import type {
  Details,
  EventKind,
  LiveStandings,
  PlanPreview,
  Result,
  Snapshot,
  Switch,
  TaskSummaries,
} from '../../app/model.js';
import type { Button, Field, Message, Select } from '../message.js';
import type { Picture } from '../picture.js';
import type { Tokens } from './players.js';

/** What each mode shows differently. */
export interface ModeView<Shown extends Snapshot = Snapshot> {
  readonly getToken: Tokens;
  /** The game's title, unescaped. */
  getTitle(game: Shown['game']): string;
  /** The game's current message, from its lobby to its last move. */
  renderBoard(snapshot: Shown, lead?: string): Message;
  makePicture(snapshot: Shown): Picture;
  /** The result's buttons, besides Verify and Log. */
  makeResultButtons(result: Result): Button[];
}

/** What a marathon or race adds, for its preview and live standings. */
export interface EventView<Kind extends EventKind = EventKind, Shown extends Snapshot = Snapshot>
  extends ModeView<Shown> {
  /** The preview's lines: the rules, who plays, and the forecast. */
  describePlan(plan: PlanPreview<Kind>): string[];
  /** The settings that the preview can turn on and off. */
  listSwitches?(
    plan: PlanPreview<Kind>,
  ): readonly { readonly name: Switch; readonly label: string; readonly on?: boolean }[];
  /** The fields of the "More rules" form. */
  readonly ruleFields: readonly (Pick<Field, 'label' | 'hint'> & { readonly id: keyof Details })[];
  /** The fields of the "Moves and points" form. */
  readonly playFields?: readonly (Field & { readonly id: keyof Details })[];
  /** The preview's list of kinds of event. */
  makeKindsMenu?(plan: PlanPreview<Kind>): Select;
  /** The tasks on the preview's picture, which shows what players will see. */
  getShownTasks?(plan: PlanPreview<Kind>): TaskSummaries;
  /** Replaces the plain list in the live standings. */
  renderLive?(standings: LiveStandings, tokens: Tokens): { places: string; pictures?: Picture[] };
  /** The mode's own field in the Edit form. */
  readonly detailField: Field & { readonly id: keyof Details };
}

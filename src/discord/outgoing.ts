import {
  type APIActionRowComponent,
  type APIComponentInLabel,
  type APIComponentInMessageActionRow,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  type RESTPostAPIChannelMessageJSONBody,
  TextInputStyle,
} from 'discord.js';
import type { Button, Field, Form, Message, Picker, Select, Upload, UserSelect } from '../views/message.js';
import { POSTABLE } from './place.js';

export const CONTENT_ROOM = 2000;
const TONES = { primary: ButtonStyle.Primary, success: ButtonStyle.Success, danger: ButtonStyle.Danger };

export interface Payload {
  readonly body: RESTPostAPIChannelMessageJSONBody;
  readonly files: Pick<Upload, 'name' | 'data'>[];
  /** Files that each need a message of their own, after this one. */
  readonly later?: readonly Upload[];
}

/** Every part is set, so that as an edit it leaves nothing of the message before; but without `files`, those stay. */
export function payloadOf(
  { text, closing = '', rows = [], pings = [], rolePings }: Message,
  files?: readonly Upload[],
): Payload {
  // What the content cannot hold goes on in an embed, from the last line break that fits.
  const cut = text.length <= CONTENT_ROOM ? text.length : Math.max(0, text.lastIndexOf('\n', CONTENT_ROOM));
  return {
    body: {
      content: text.slice(0, cut),
      embeds: [text.slice(cut).trim(), closing].filter(Boolean).map((description) => ({ description })),
      components: rows.map(rowOf),
      allowed_mentions: { parse: [], users: [...pings], ...(rolePings && { roles: [...rolePings] }) },
      attachments: files?.map(({ name, alt }, index) => ({ id: String(index), filename: name, description: alt })),
    },
    files: files?.map(({ name, data }) => ({ name, data })) ?? [],
  };
}

function rowOf(row: readonly Button[] | Select | UserSelect): APIActionRowComponent<APIComponentInMessageActionRow> {
  if ('mostUsers' in row) {
    const select = {
      type: ComponentType.UserSelect as const,
      custom_id: row.id,
      placeholder: row.placeholder,
      max_values: row.mostUsers,
    };
    return { type: ComponentType.ActionRow, components: [select] };
  }
  if ('choices' in row) {
    const select = {
      type: ComponentType.StringSelect as const,
      custom_id: row.id,
      placeholder: row.placeholder,
      options: [...row.choices],
    };
    return { type: ComponentType.ActionRow, components: [select] };
  }
  return {
    type: ComponentType.ActionRow,
    components: row.map(({ id, label, emoji, tone, disabled }) => ({
      type: ComponentType.Button,
      style: tone ? (TONES[tone] as ButtonStyle.Primary) : ButtonStyle.Secondary,
      custom_id: id,
      label,
      emoji: emoji ? { name: emoji } : undefined,
      disabled,
    })),
  };
}

export const modalOf = ({ id, title, fields }: Form): APIModalInteractionResponseCallbackData => ({
  custom_id: id,
  title,
  components: fields.map((field) => ({
    type: ComponentType.Label,
    label: field.label,
    description: field.hint,
    component: inputOf(field),
  })),
});

function inputOf(field: Field | Picker): APIComponentInLabel {
  const common = { custom_id: field.id, required: !field.optional };
  if (!('picks' in field)) {
    const style = field.long ? TextInputStyle.Paragraph : TextInputStyle.Short;
    return { ...common, type: ComponentType.TextInput, style, value: field.value || undefined, max_length: field.max };
  }
  const picker = { ...common, min_values: field.optional ? 0 : 1 };
  switch (field.picks) {
    case 'member':
      return { ...picker, type: ComponentType.UserSelect };
    case 'role':
      return { ...picker, type: ComponentType.RoleSelect };
    case 'channel':
      return { ...picker, type: ComponentType.ChannelSelect, channel_types: [...POSTABLE] };
    case 'file':
      return { ...picker, type: ComponentType.FileUpload };
  }
}

import { createHash } from 'node:crypto';
import {
  type BaseSelectMenuBuilder,
  type FileUploadBuilder,
  LabelBuilder,
  ModalBuilder,
  StringSelectMenuBuilder,
  TextInputBuilder,
  UserSelectMenuBuilder,
} from '@discordjs/builders';
import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuComponent,
  ButtonStyle,
  ComponentType,
  type RESTPostAPIChannelMessageJSONBody,
  TextInputStyle,
} from 'discord.js';
import type { Button, Field, Form, Message, Picker, Select, Upload, UserSelect } from '../../views/message.js';
import { POSTABLE_CHANNELS } from '../permissions.js';

export const MAX_CONTENT_LENGTH = 2000;
type Row = NonNullable<Message['rows']>[number];

const BUTTON_STYLES = {
  secondary: ButtonStyle.Secondary,
  primary: ButtonStyle.Primary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export interface Payload {
  readonly body: RESTPostAPIChannelMessageJSONBody;
  readonly files: Pick<Upload, 'name' | 'data'>[];
  /** Files that each need a follow-up message of their own. */
  readonly later?: readonly Upload[];
}

/**
 * Sets every field, so that as an edit it replaces the whole message. Only without `files` do the old attachments stay.
 */
export function toPayload(
  { text, closing = '', rows = [], pings = [], rolePings }: Message,
  files?: readonly Upload[],
): Payload {
  // Text that exceeds the content's limit continues in an embed, from the last line break that fits.
  const cut = text.length <= MAX_CONTENT_LENGTH ? text.length : Math.max(0, text.lastIndexOf('\n', MAX_CONTENT_LENGTH));
  return {
    body: {
      content: text.slice(0, cut),
      embeds: [text.slice(cut).trim(), closing].filter(Boolean).map((description) => ({ description })),
      components: rows.map(toRow),
      allowed_mentions: { parse: [], users: [...pings], ...(rolePings && { roles: [...rolePings] }) },
      attachments: files?.map(({ name, alt }, index) => ({ id: String(index), filename: name, description: alt })),
    },
    files: files?.map(({ name, data }) => ({ name, data })) ?? [],
  };
}

/** For a few minutes, Discord answers a second request with the same nonce with the first one's message. */
export const withNonce = (body: Payload['body'], identity: string): Payload['body'] => ({
  ...body,
  nonce: createHash('sha256').update(identity).digest('base64url').slice(0, 25),
  enforce_nonce: true,
});

// The builders check Discord's limits, except where the program has turned their validators off. Buttons go without
// them, since every roll has several.
function toRow(row: Row): APIActionRowComponent<APIComponentInMessageActionRow> {
  return { type: ComponentType.ActionRow, components: 'id' in row ? [toSelectMenu(row).toJSON()] : row.map(toButton) };
}

const toButton = ({ id, label, emoji, tone, disabled }: Button): APIButtonComponent => ({
  type: ComponentType.Button,
  custom_id: id,
  label,
  style: BUTTON_STYLES[tone ?? 'secondary'],
  emoji: emoji ? { name: emoji } : undefined,
  disabled,
});

function toSelectMenu(select: Select | UserSelect) {
  const menu =
    'choices' in select
      ? new StringSelectMenuBuilder().addOptions(...select.choices)
      : new UserSelectMenuBuilder().setMaxValues(select.mostUsers);
  return menu.setCustomId(select.id).setPlaceholder(select.placeholder);
}

export const toModal = ({ id, title, fields }: Form): APIModalInteractionResponseCallbackData =>
  new ModalBuilder().setCustomId(id).setTitle(title).addLabelComponents(fields.map(toLabel)).toJSON();

function toLabel(field: Field | Picker): LabelBuilder {
  const label = new LabelBuilder().setLabel(field.label);
  if (field.hint) label.setDescription(field.hint);
  const [id, required] = [field.id, !field.optional];
  if (!('picks' in field)) {
    const style = field.long ? TextInputStyle.Paragraph : TextInputStyle.Short;
    const input = new TextInputBuilder().setCustomId(id).setRequired(required).setStyle(style).setMaxLength(field.max);
    return label.setTextInputComponent(field.value ? input.setValue(field.value) : input);
  }
  const configure = <Builder extends BaseSelectMenuBuilder<APISelectMenuComponent> | FileUploadBuilder>(
    picker: Builder,
  ) => picker.setCustomId(id).setRequired(required).setMinValues(Number(required)) as Builder;
  switch (field.picks) {
    case 'member':
      return label.setUserSelectMenuComponent(configure);
    case 'role':
      return label.setRoleSelectMenuComponent(configure);
    case 'channel':
      return label.setChannelSelectMenuComponent((menu) => configure(menu).setChannelTypes(...POSTABLE_CHANNELS));
    case 'file':
      return label.setFileUploadComponent(configure);
  }
}

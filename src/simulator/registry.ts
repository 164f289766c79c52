import { ApplicationCommandType as CommandType } from 'discord-api-types/v10';
import { assertValidBody, throwApiError } from './errors.js';
import { checkCommands, type Definition } from './limits.js';
import { type Listed, listCommands } from './visitor.js';
import type { World } from './world.js';

/** A command of any type. One without a type is a slash command. */
export type Registered = Omit<Definition, 'type'> & { readonly type?: CommandType };

const getType = ({ type = CommandType.ChatInput }: Registered) => type;
const toCommandKey = (command: Registered) => `${getType(command)} ${command.name}`;
const isSlash = (command: Registered): command is Definition => getType(command) === CommandType.ChatInput;
const isEntryPoint = (command: Registered) => getType(command) === CommandType.PrimaryEntryPoint;

/** The application's global commands. */
export class Registry {
  all: readonly Registered[] = [];
  /** What a member can type. */
  listed: readonly Listed[] = [];

  constructor(private readonly world: World) {}

  /** Adds commands as another program would, or as the developer portal does when Activities are turned on. */
  add(...commands: Registered[]): void {
    this.overwrite([...this.all, ...commands]);
  }

  /** Translations come only when they are asked for. */
  read(withTranslations: boolean): readonly Registered[] {
    return withTranslations
      ? this.all
      : this.all.map(({ name_localizations, description_localizations, ...rest }) => rest);
  }

  /** Replaces all commands. Like Discord, it refuses to drop an entry point command. */
  overwrite(commands: readonly Registered[]): readonly Registered[] {
    const slash = commands.filter(isSlash);
    if (slash.length > 100) throwApiError('tooManyCommands');
    checkCommands(slash);
    assertValidBody(new Set(commands.map(toCommandKey)).size === commands.length, 'command names must be unique');
    if (this.all.some(isEntryPoint) && !commands.some(isEntryPoint)) throwApiError('entryPointLeftOut');
    const ids = new Map(this.all.map((command) => [toCommandKey(command), command.id]));
    this.all = commands.map((command) => ({
      ...command,
      type: getType(command),
      id: ids.get(toCommandKey(command)) ?? this.world.makeId(),
    }));
    this.listed = listCommands(this.all.filter(isSlash));
    return this.all;
  }
}

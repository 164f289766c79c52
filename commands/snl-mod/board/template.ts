import { getTemplate } from '../../../src/app/boards/saved.js';
import { defineCommand, show } from '../../../src/discord/command.js';
import { getTemplateWords, renderTemplate } from '../../../src/views/boards/saved.js';
import { toLanguage } from '../../../src/views/catalogues.js';
import { withLanguage } from '../../../src/views/language.js';

export default defineCommand({
  name: 'snl-mod board template',
  description: 'command-board-template',
  private: true,
  run: ({ app, actor }) =>
    show(getTemplate(app, actor, withLanguage(toLanguage(actor.locale), getTemplateWords)), renderTemplate),
});

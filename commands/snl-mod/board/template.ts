import { getTemplate } from '../../../src/app/boards/saved.js';
import { defineCommand, show } from '../../../src/discord/command.js';
import { templateMessage, templateWords } from '../../../src/views/boards/files.js';
import { languageOf } from '../../../src/views/catalogues.js';
import { inLanguage } from '../../../src/views/language.js';

export default defineCommand({
  name: 'snl-mod board template',
  description: 'command-board-template',
  private: true,
  run: ({ app, actor }) =>
    show(getTemplate(app, actor, inLanguage(languageOf(actor.locale), templateWords)), templateMessage),
});

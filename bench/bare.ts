// The yardstick: discord.js as it comes, answering everything with a fixed grid and storing nothing.
import { Client, Events, GatewayIntentBits, Routes } from 'discord.js';

const reply = {
  content: Array.from({ length: 10 }, (_, row) => `\`${91 - 10 * row}→\` ${'◽'.repeat(10)}`).join('\n'),
  components: [{ type: 1, components: [{ type: 2, style: 1, label: 'Roll', custom_id: 'roll' }] }],
  allowedMentions: { parse: [] },
};
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
client.on(Events.InteractionCreate, (interaction) =>
  interaction.isButton() ? interaction.update(reply) : interaction.reply(reply),
);
client.once(Events.ClientReady, async ({ application }) => {
  await client.rest.put(Routes.applicationCommands(application.id), {
    body: [{ name: 'grid', description: 'A grid' }],
  });
  console.log('Ready.');
});
await client.login(process.env.DISCORD_TOKEN);

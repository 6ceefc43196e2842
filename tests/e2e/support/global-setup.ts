import { install } from '#tests/servers/support/installation.ts';

/** Migrates one database, which every app then starts from: that is most of a first start. */
export default async function setup() {
  const template = await install();
  const { code, stderr } = await template.run(['migrate']).ended;
  if (code !== 0) throw new Error(stderr);
  process.env.TEST_TEMPLATE_DIR = template.dataDir;
  return () => template.remove();
}

import { makeTemplate, removeDatabase, type Template } from './databases.ts';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    template: Template;
  }
}

/** Migrates one database, which every test file then copies. */
export default async function setup(project: TestProject) {
  const template = await makeTemplate();
  project.provide('template', template);
  return () => removeDatabase(template);
}

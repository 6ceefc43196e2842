import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Section } from '#web/ui/page.tsx';
import { EmailTemplateList } from '../email-templates/email-template-list.tsx';
import { TemplateList } from './template-list.tsx';

export function TemplatesTab(): ReactNode {
  return (
    <Stack gap="8" maxW="3xl">
      <Section title="Contracts">
        <TemplateList />
      </Section>
      <Section title="Emails">
        <EmailTemplateList />
      </Section>
    </Stack>
  );
}

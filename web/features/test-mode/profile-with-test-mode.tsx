import type { ReactNode } from 'react';
import { mayTest } from '#shared/features/test-mode.ts';
import { useViewer } from '#web/app/viewer.ts';
import { Section } from '#web/ui/page.tsx';
import { ProfileWithGoogle } from '../gmail/profile-with-google.tsx';
import { ModePanel } from './mode-panel.tsx';

export function ProfileWithTestMode(): ReactNode {
  return (
    <ProfileWithGoogle>
      {mayTest(useViewer()) && (
        <Section title="Practice">
          <ModePanel />
        </Section>
      )}
    </ProfileWithGoogle>
  );
}

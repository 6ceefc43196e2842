import { Button, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { trpc } from '#web/app/trpc.ts';
import { useViewer } from '#web/app/viewer.ts';
import { Section } from '#web/ui/page.tsx';
import { Row, Rows } from '#web/ui/rows.tsx';
import { Loaded, LoadingState } from '#web/ui/states.tsx';
import { ChangeEmailDialog, ChangePasswordDialog } from './credential-dialogs.tsx';
import { TwoStepRow } from './two-step-row.tsx';

function EmailRow({ pendingEmail, canMail }: { pendingEmail: string | null; canMail: boolean }): ReactNode {
  const { email, roles } = useViewer();
  const [isOpen, setOpen] = useState(false);
  const mayChange = canMail || roles.includes('admin');
  const detail = (
    <>
      {email}
      {pendingEmail && <Text color="fg.warning">To change it, open the link sent to {pendingEmail}.</Text>}
      {!mayChange && <Text>To change it, ask your administrator.</Text>}
    </>
  );

  return (
    <Row title="Email" detail={detail}>
      {mayChange && (
        <>
          <Button variant="outline" onClick={() => setOpen(true)}>
            Change email
          </Button>
          {isOpen && <ChangeEmailDialog canMail={canMail} onClose={() => setOpen(false)} />}
        </>
      )}
    </Row>
  );
}

function PasswordRow(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <Row title="Password" detail="Use one that you use nowhere else.">
      <Button variant="outline" onClick={() => setOpen(true)}>
        Change password
      </Button>
      {isOpen && <ChangePasswordDialog onClose={() => setOpen(false)} />}
    </Row>
  );
}

export function SignInSection(): ReactNode {
  const profile = trpc.profile.get.useQuery();
  return (
    <Section title="Signing in">
      <Loaded query={profile} skeleton={<LoadingState rows={3} />}>
        {({ pendingEmail, canMail, twoStep }) => (
          <Rows>
            <EmailRow pendingEmail={pendingEmail} canMail={canMail} />
            <PasswordRow />
            <TwoStepRow twoStep={twoStep} />
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}

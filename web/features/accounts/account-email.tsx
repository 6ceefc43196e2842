import { Input } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { FieldFrame } from '#web/ui/form/field.tsx';

/** An input though it cannot be edited, so that a password manager files the password under it. */
export function AccountEmail({ email }: { email: string }): ReactNode {
  return (
    <FieldFrame label="Email">
      <Input readOnly type="email" autoComplete="username" bg="bg.subtle" value={email} />
    </FieldFrame>
  );
}

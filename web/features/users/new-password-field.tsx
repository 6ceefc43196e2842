import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { MIN_PASSWORD_LENGTH } from '#shared/features/users.ts';
import type { FieldProps } from '#web/ui/form/field.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';

export function NewPasswordField<Values extends FieldValues>(
  props: FieldProps<Values, string> & { autoFocus?: boolean },
): ReactNode {
  return (
    <TextField
      {...props}
      type="password"
      autoComplete="new-password"
      hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}
    />
  );
}

import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { ActionButton } from '#web/ui/action.tsx';
import { clearTestData } from './acts.ts';

export function ClearButton({ size }: { size?: 'xs' }): ReactNode {
  const navigate = useNavigate();
  return (
    <ActionButton
      size={size}
      action={{ label: 'Clear test data', run: () => clearTestData(() => navigate('/')) }}
    />
  );
}

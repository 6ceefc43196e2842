import { useState } from 'react';
import type { Day } from '#shared/days.ts';
import { useToday } from '#web/features/payments/use-today.ts';
import { newKey } from '#web/ui/form/new-key.ts';

/** What every voucher's form starts with. */
export function useVoucherStart(): { date: Day; description: string; idempotencyKey: string } {
  const [idempotencyKey] = useState(newKey);
  return { date: useToday(), description: '', idempotencyKey };
}

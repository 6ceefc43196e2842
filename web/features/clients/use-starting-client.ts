import { useSearchParams } from 'react-router';
import { linkTo } from '#shared/links.ts';

interface Place {
  to: string;
  label: string;
}

/** The client whose page a new record was started from, if any. The way back leads there, or else to `list`. */
export function useStartingClient(list: Place): { clientId: string | null; back: Place } {
  const clientId = useSearchParams()[0].get('clientId');
  return { clientId, back: clientId ? { to: linkTo.client(clientId), label: 'Client' } : list };
}

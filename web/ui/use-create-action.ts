import { useSearchParams } from 'react-router';

interface CreateAction {
  isOpen: boolean;
  open: () => void;
  close: () => void;
}

/** `?action=create`, so that a link from anywhere can open a list's "new" form. Another dialog gives its own name. */
export function useCreateAction(name = 'create'): CreateAction {
  const [params, setParams] = useSearchParams();

  function set(isOpen: boolean): void {
    const next = new URLSearchParams(params);
    if (isOpen) next.set('action', name);
    else next.delete('action');
    setParams(next, { replace: true, preventScrollReset: true });
  }

  return { isOpen: params.get('action') === name, open: () => set(true), close: () => set(false) };
}

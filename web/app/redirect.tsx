import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';

/** Keeps the query. A `tab` asked of what is now itself a tab becomes its subtab: `/accounting?tab=payments`. */
export function Redirect({ to }: { to: string }): ReactNode {
  const { search, hash } = useLocation();
  const [pathname, query] = to.split('?');
  const params = new URLSearchParams(query);
  const hasTab = params.has('tab');
  for (const [asked, value] of new URLSearchParams(search)) {
    const name = asked === 'tab' && hasTab ? 'subtab' : asked;
    if (!params.has(name)) params.set(name, value);
  }
  return <Navigate replace to={{ pathname, search: params.toString(), hash }} />;
}

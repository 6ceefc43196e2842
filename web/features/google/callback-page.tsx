import { Spinner } from '@chakra-ui/react';
import { type ReactNode, useEffect, useState } from 'react';
import { oauthError, type OAuthResult } from '#shared/features/google.ts';
import { trpcClient } from '#web/app/trpc.ts';
import { LonePage } from '#web/ui/lone-page.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { storeResult } from './popup-result.ts';

/** A token in the hash is never used: only a code can be tied to the session that asked for it. */
async function resultOf({ searchParams, hash }: URL): Promise<OAuthResult> {
  const inHash = new URLSearchParams(hash.slice(1));
  const read = (name: string): string | undefined =>
    (searchParams.get(name) ?? inHash.get(name))?.slice(0, 300);
  const error = read('error');
  if (error)
    return { type: 'oauth_error', error, message: read('error_description') || 'OAuth error occurred' };
  const code = searchParams.get('code');
  if (!code) return oauthError('missing_token');
  return trpcClient.google.finish
    .mutate({ code, state: read('state') ?? '' })
    .catch(() => oauthError('callback_error'));
}

async function finish(): Promise<OAuthResult> {
  const address = new URL(location.href);
  history.replaceState(history.state, '', address.pathname);
  const result = await resultOf(address);
  storeResult(result);
  // A tab that someone opened by hand stays, to show the result.
  window.close();
  return result;
}

// A code works once, however often the page is drawn.
let finishing: Promise<OAuthResult> | undefined;

export function CallbackPage(): ReactNode {
  const [result, setResult] = useState<OAuthResult>();
  useEffect(() => {
    finishing ??= finish();
    void finishing.then(setResult);
  }, []);

  const isConnected = result?.type === 'oauth_success';
  return (
    <LonePage
      title={result ? (isConnected ? 'Connected to Google' : 'Not connected') : 'Connecting to Google'}
      footnote={result && 'You can close this window.'}
    >
      {result ? (
        <Notice tone={isConnected ? 'success' : 'danger'}>{result.message}</Notice>
      ) : (
        <Spinner mx="auto" />
      )}
    </LonePage>
  );
}

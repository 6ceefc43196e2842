import { Box, Button, Heading, Stack, Text } from '@chakra-ui/react';
import { CircleCheck, Download } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { formatDay } from '#shared/days.ts';
import { signedCopyPath } from '#shared/features/signature.ts';
import { LinkedPage } from '#web/features/client-links/linked-page.tsx';
import { publicApi } from '#web/features/client-links/public-api.ts';
import { PublicFrame } from '#web/features/client-links/public-frame.tsx';
import { ContractText, SignatureMark } from '#web/features/contracts/contract-text.tsx';
import { Notice } from '#web/ui/notice.tsx';
import type { Answering } from './answer-card.tsx';
import { DeclineForm } from './decline-form.tsx';
import { SignForm } from './sign-form.tsx';

type Contract = Awaited<ReturnType<typeof publicApi.signing.open.mutate>>;

const load = (token: string): Promise<Contract> => publicApi.signing.open.mutate({ token });

/** It takes the focus, since the form that had it has gone. */
function Outcome({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <Stack
      gap="3"
      px="4"
      py="6"
      align="center"
      textAlign="center"
      bg="bg"
      borderWidth="1px"
      borderRadius="l3"
    >
      <Box color="brand.fg">
        <CircleCheck size={36} />
      </Box>
      <Heading ref={heading} as="h2" tabIndex={-1} outline="none" textStyle="xl">
        {title}
      </Heading>
      {children}
    </Stack>
  );
}

function ContractToSign({ contract, ...link }: Answering & { contract: Contract }): ReactNode {
  const { agency, number, title, body, clientName, signByDate, signature } = contract;
  const [step, setStep] = useState<'signing' | 'declining' | 'declined'>('signing');
  const isOpen = !signature && step !== 'declined';

  return (
    <PublicFrame title={title} agency={agency}>
      {contract.isTest && <Notice tone="warning">This is a test contract, and binds nobody.</Notice>}
      <Stack gap="1">
        <Text color="fg.muted" fontSize="sm">
          Contract {number} for {clientName}
        </Text>
        <Heading as="h1" textStyle="2xl" letterSpacing="-0.02em">
          {title}
        </Heading>
        {isOpen && signByDate && (
          <Text color="fg.muted">Please read and sign by {formatDay(signByDate)}.</Text>
        )}
      </Stack>

      {signature && (
        <Outcome title="Signed. Thank you!">
          <Text color="fg.muted">{agency.name} has been told. Keep a copy for your records.</Text>
          <Button asChild size="xl">
            <a href={signedCopyPath(link.token)}>
              <Download />
              Download your copy
            </a>
          </Button>
        </Outcome>
      )}
      {step === 'declined' ? (
        <Outcome title="You declined this contract">
          <Text color="fg.muted">{agency.name} has been told why. Nothing was signed.</Text>
        </Outcome>
      ) : (
        <ContractText body={body}>{signature && <SignatureMark {...signature} />}</ContractText>
      )}

      {isOpen && (
        <Box hidden={step !== 'signing'}>
          <SignForm {...link} onDecline={() => setStep('declining')} />
        </Box>
      )}
      {isOpen && step === 'declining' && (
        <DeclineForm {...link} onDeclined={() => setStep('declined')} onBack={() => setStep('signing')} />
      )}
    </PublicFrame>
  );
}

export function SigningPage(): ReactNode {
  return (
    <LinkedPage load={load}>
      {(contract, link) => <ContractToSign contract={contract} {...link} />}
    </LinkedPage>
  );
}

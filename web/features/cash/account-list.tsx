import { Flex, Span, Stack, Text } from '@chakra-ui/react';
import { ArrowLeftRight, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { sum } from '#shared/currency.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { Figures } from '#web/ui/figures.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { useCreateAction } from '#web/ui/use-create-action.ts';
import { type Account, AccountDialog, methodNames } from './account-dialog.tsx';
import { TransferDialog } from './transfer-dialog.tsx';

// Voiding an old payment can put money back in a retired account, and money is never hidden.
const isShown = ({ retired, balance }: Account): boolean => !retired || balance !== 0;

export function AccountList(): ReactNode {
  const mayCreate = useCan()('finance:create');
  const create = useCreateAction();
  const [isTransferring, setTransferring] = useState(false);
  const query = trpc.cashAccounts.balances.useQuery();

  return (
    <Loaded query={query}>
      {(accounts) => (
        <Stack gap="4">
          <Flex justify="space-between" align="end" gap="3" wrap="wrap">
            <div>
              <Text color="fg.muted">In all accounts</Text>
              <Text textStyle="2xl" letterSpacing="-0.02em">
                <MoneyText strong amount={sum(accounts.map(({ balance }) => balance))} />
              </Text>
            </div>
            {mayCreate && (
              <Flex gap="2">
                <ActionButton action={{ label: 'New account', icon: Plus, run: create.open }} />
                <ActionButton
                  variant="solid"
                  action={{ label: 'Transfer', icon: ArrowLeftRight, run: () => setTransferring(true) }}
                />
              </Flex>
            )}
          </Flex>
          <Figures
            large
            figures={accounts.filter(isShown).map((account) => ({
              label: account.name,
              value: (
                <Span color={account.balance < 0 ? 'fg.error' : undefined}>
                  <MoneyText amount={account.balance} />
                </Span>
              ),
              detail: account.retired ? 'Retired' : methodNames(account),
              to: linkTo.cashAccount(account.id),
            }))}
          />
          {!accounts.every(isShown) && (
            <Flex columnGap="3" wrap="wrap" color="fg.muted">
              Retired:
              {accounts
                .filter((account) => !isShown(account))
                .map(({ id, name }) => (
                  <TextLink key={id} to={linkTo.cashAccount(id)}>
                    {name}
                  </TextLink>
                ))}
            </Flex>
          )}
          {mayCreate && create.isOpen && <AccountDialog onClose={create.close} />}
          {isTransferring && <TransferDialog onClose={() => setTransferring(false)} />}
        </Stack>
      )}
    </Loaded>
  );
}

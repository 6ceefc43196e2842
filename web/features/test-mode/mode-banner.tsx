import { Flex, Text } from '@chakra-ui/react';
import { FlaskConical } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useViewer } from '#web/app/viewer.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { showsTestMode } from '#web/ui/shown-mode.ts';
import { unsavedForms } from '#web/ui/unsaved-work.tsx';
import { loadAfresh, mayLeave, switchMode } from './acts.ts';
import { ClearButton } from './clear-button.tsx';

function Banner({ message, children }: { message: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Flex
      as="section"
      aria-label="Test mode"
      colorPalette="sun"
      bg="colorPalette.subtle"
      borderBottomWidth="1px"
      px="4"
      py="2"
      gap="2"
      align="center"
      wrap="wrap"
    >
      <Flex flex="1 1 20rem" gap="2.5" color="colorPalette.fg">
        <FlaskConical size={16} style={{ marginTop: 2, flexShrink: 0 }} />
        <Text role="status">{message}</Text>
      </Flex>
      <Flex gap="2" colorPalette="gray">
        {children}
      </Flex>
    </Flex>
  );
}

/** Says that test mode is on, or that the mode was switched under a form that holds typing. */
export function ModeBanner(): ReactNode {
  const { testMode } = useViewer();
  const isStale = testMode !== showsTestMode();

  useEffect(() => {
    if (isStale && unsavedForms.size === 0) loadAfresh();
  }, [isStale]);

  if (isStale) {
    const [now, back] = testMode ? ['on', 'off'] : ['off', 'on'];
    return (
      <Banner
        message={`Test mode was turned ${now} elsewhere, so what you typed here cannot be saved for now.`}
      >
        <ActionButton
          size="xs"
          action={{ label: `Turn it back ${back}`, run: () => switchMode(!testMode) }}
        />
        <ActionButton
          size="xs"
          action={{ label: 'Reload', run: async () => (await mayLeave()) && loadAfresh() }}
        />
      </Banner>
    );
  }
  if (!testMode) return null;
  return (
    <Banner
      message={
        <>
          <strong>Test mode is on.</strong> Your quotes, contracts, bookings, invoices and trips are practice.
          Clients and all else are real.
        </>
      }
    >
      <ClearButton size="xs" />
      <ActionButton size="xs" action={{ label: 'Turn off', run: () => switchMode(false) }} />
    </Banner>
  );
}

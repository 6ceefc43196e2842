import { Button, Flex } from '@chakra-ui/react';
import { type LucideIcon, Mail, MessageCircle, MessageCircleMore, Phone } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Client } from '#web/features/clients/client-labels.tsx';
import { Composer } from '#web/features/composer/composer.tsx';

const LOOK = {
  variant: 'outline',
  flex: { base: '1 0 auto', md: 'none' },
  px: { base: '2', md: '3' },
} as const;

function ContactLink({
  href,
  icon: Icon,
  label,
}: {
  href: string;
  icon: LucideIcon;
  label: string;
}): ReactNode {
  return (
    <Button asChild {...LOOK}>
      <a href={href} {...(href.startsWith('https:') && { target: '_blank', rel: 'noreferrer' })}>
        <Icon />
        {label}
      </a>
    </Button>
  );
}

/** Without `canEmail`, Email opens the device's own mail program. */
export function ContactButtons({ client, canEmail }: { client: Client; canEmail: boolean }): ReactNode {
  const [writing, setWriting] = useState(false);
  const { id, email, phone } = client;
  // A phone that could not be read as one number is kept as typed, and cannot be dialled.
  const digits = /^\+(\d+)$/.exec(phone ?? '')?.[1];
  const isLandline = /^63\d{8,9}$/.test(digits ?? '');
  if (!digits && !email) return null;

  return (
    <Flex
      role="group"
      aria-label="Contact"
      gap={{ base: '1.5', md: '2' }}
      wrap="wrap"
      w={{ base: 'full', md: 'auto' }}
    >
      {digits && <ContactLink href={`tel:+${digits}`} icon={Phone} label="Call" />}
      {digits && !isLandline && (
        <>
          <ContactLink href={`viber://chat?number=%2B${digits}`} icon={MessageCircleMore} label="Viber" />
          <ContactLink href={`https://wa.me/${digits}`} icon={MessageCircle} label="WhatsApp" />
        </>
      )}
      {email && !canEmail && <ContactLink href={`mailto:${email}`} icon={Mail} label="Email" />}
      {email && canEmail && (
        <Button {...LOOK} onClick={() => setWriting(true)}>
          <Mail />
          Email
        </Button>
      )}
      {email && writing && (
        <Composer start={{ clientId: id }} title={`Email ${client.name}`} onClose={() => setWriting(false)} />
      )}
    </Flex>
  );
}

import { Circle, Image } from '@chakra-ui/react';
import type { ReactNode } from 'react';

const PALETTES = ['brand', 'blue', 'sun', 'green', 'gray'];
const SIZES = { sm: ['1.375rem', '0.5625rem'], md: ['8', 'xs'], lg: ['11', 'md'] } as const;

interface Props {
  name: string;
  size: keyof typeof SIZES;
  /** The address of a picture to show in their place. */
  photo?: string | null;
}

/** A person's mark, from their first and last names. The same name always gets the same colour. */
export function Initials({ name, size, photo }: Props): ReactNode {
  const letters = name.split(/\s+/).flatMap((word) => /\p{L}/u.exec(word)?.[0] ?? []);
  const initials = `${letters[0] ?? 'U'}${letters.slice(1).at(-1) ?? ''}`.toUpperCase();
  const [boxSize, fontSize] = SIZES[size];
  if (photo) return <Image src={photo} alt="" boxSize={boxSize} flexShrink="0" borderRadius="full" />;
  return (
    <Circle
      as="span"
      aria-hidden
      data-initials={initials}
      size={boxSize}
      fontSize={fontSize}
      fontWeight="semibold"
      colorPalette={PALETTES[(initials.charCodeAt(0) + name.length) % PALETTES.length]}
      bg="colorPalette.muted"
      color="colorPalette.fg"
      _before={{ content: 'attr(data-initials)' }}
    />
  );
}

type Pair = { value: { _light: string; _dark: string } };

function pair(light: string, dark: string): Pair {
  return { value: { _light: light, _dark: dark } };
}

/** What Chakra's `colorPalette` reads, from a text colour and a fill for each theme. */
function palette(fg: Pair, solid: Pair, contrast: Pair): Record<string, Pair> {
  const tint = (light: number, dark: number): Pair =>
    pair(
      `color-mix(in srgb, ${solid.value._light} ${light}%, #fff)`,
      `color-mix(in srgb, ${solid.value._dark} ${dark}%, #16191a)`,
    );
  return {
    fg,
    solid,
    contrast,
    subtle: tint(10, 15),
    muted: tint(18, 24),
    emphasized: tint(30, 36),
    border: tint(35, 40),
    focusRing: solid,
  };
}

const onSolid = pair('#ffffff', '#0b1413');
const teal = pair('#0b6b66', '#3fbfb2');

export const colors = {
  bg: {
    DEFAULT: pair('#ffffff', '#16191a'),
    canvas: pair('#f6f7f6', '#0f1112'),
    panel: pair('#ffffff', '#1c2021'),
    subtle: pair('#f9faf9', '#1a1e1f'),
    muted: pair('#f0f2f1', '#232829'),
    emphasized: pair('#e6e9e8', '#2c3233'),
  },
  fg: {
    DEFAULT: pair('#172120', '#e9edec'),
    muted: pair('#556160', '#a0abaa'),
    subtle: pair('#636e6d', '#8d9897'),
    error: pair('#b42323', '#ff9592'),
    warning: pair('#7a5200', '#f5cd62'),
    success: pair('#17683a', '#6fd699'),
  },
  border: {
    DEFAULT: pair('#e3e7e6', '#2a3031'),
    muted: pair('#eef0ef', '#222728'),
    emphasized: pair('#cdd4d2', '#3d4546'),
  },
  gray: {
    fg: pair('#2f3a39', '#d3d9d8'),
    subtle: pair('#f0f2f1', '#252a2b'),
    muted: pair('#e6e9e8', '#2c3233'),
    solid: pair('#7c8786', '#8d9897'),
    border: pair('#d9dedd', '#353c3d'),
    focusRing: teal,
  },
  brand: palette(pair('#0a605b', '#66d6ca'), teal, onSolid),
  sun: palette(pair('#7a5200', '#f5cd62'), pair('#f2b01e', '#f2b834'), pair('#2b1d00', '#2b1d00')),
  red: palette(pair('#b42323', '#ff9592'), pair('#c92f2f', '#f26d6a'), onSolid),
  green: palette(pair('#17683a', '#6fd699'), pair('#1c8449', '#43c07a'), onSolid),
  blue: palette(pair('#1f56ad', '#8dbaff'), pair('#2c6cd4', '#5f9bf5'), onSolid),
};

export const shadows = {
  xs: pair('0 1px 2px #1721200d', '0 1px 2px #0000004d'),
  lg: pair(
    '0 0 0 1px #17212014, 0 12px 32px -4px #17212029',
    '0 0 0 1px #353c3d, 0 12px 32px -4px #00000099',
  ),
};

// Runs before the first paint, so that the wrong theme never flashes.
{
  const system = matchMedia('(prefers-color-scheme: dark)');
  const apply = () => {
    const saved = localStorage.getItem('theme');
    document.documentElement.classList.toggle('dark', saved ? saved === 'dark' : system.matches);
  };
  apply();
  system.addEventListener('change', apply);
  addEventListener('storage', apply);
}

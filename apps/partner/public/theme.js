// A blocking script, so that the first paint is already in the right theme. It is a file because the
// Content-Security-Policy allows no inline script. The choice is made in components/theme.ts.
{
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const applyTheme = () => {
    document.documentElement.dataset.theme =
      localStorage.getItem("theme") ?? (systemIsDark.matches ? "dark" : "light");
  };
  systemIsDark.addEventListener("change", applyTheme);
  addEventListener("storage", applyTheme);
  applyTheme();
}

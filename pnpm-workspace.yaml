packages:
  - apps/*
  - packages/*

catalog:
  "@types/node": ^20.19.0
  "@types/react": ^19.2.0
  "@types/react-dom": ^19.2.0
  "@vitejs/plugin-react": ^6.4.0
  lucide-react: ^1.95.0
  react: ^19.3.1
  react-dom: ^19.3.1
  valibot: ^1.6.0
  vite: ^8.4.5

onlyBuiltDependencies:
  - esbuild

ignoredBuiltDependencies:
  - "@ibm/plex-sans-arabic"

packageExtensions:
  # It reads imports through the compiler's JavaScript interface, which TypeScript 7 does not have.
  dependency-cruiser:
    dependencies:
      typescript: ^5.9.0

overrides:
  # It only reports each install to its maker.
  "@ibm/plex-sans-arabic>@ibm/telemetry-js": "-"

declare module "pdfkit" {
  export function registerStdFonts(...fonts: object[]): void;
}

declare module "pdfkit/standard-fonts/*" {
  const font: object;
  export default font;
}

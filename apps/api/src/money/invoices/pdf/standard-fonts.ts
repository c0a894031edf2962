import { registerStdFonts } from "pdfkit";
import regular from "pdfkit/standard-fonts/Helvetica";
import bold from "pdfkit/standard-fonts/HelveticaBold";
import boldOblique from "pdfkit/standard-fonts/HelveticaBoldOblique";
import oblique from "pdfkit/standard-fonts/HelveticaOblique";

// The renderer opens these as it loads, and once bundled, its PDFKit cannot find them by itself.
registerStdFonts(regular, bold, oblique, boldOblique);

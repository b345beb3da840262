import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a}from"./chunk-3HWOU5I2.js";import"./chunk-XDBHR467.js";import"./chunk-KKLGU4K5.js";import"./chunk-KQSZJJDJ.js";import"./chunk-X37L2KTR.js";import"./chunk-GLWT66J5.js";
import"./chunk-IXRFAG7M.js";import"./chunk-3JTJIZW7.js";import"./chunk-L6KT73VW.js";import"./chunk-PLEPJIQ3.js";import"./chunk-7BIN3YBL.js";import"./chunk-3CWN2AHC.js";
import"./chunk-KNKA7U5M.js";import"./chunk-IZHWECDE.js";import"./chunk-SPVTPANV.js";import"./chunk-ZIELCALL.js";import"./chunk-JQVSOES3.js";import"./chunk-TVE5SGZT.js";
import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{a as renderTerminal};

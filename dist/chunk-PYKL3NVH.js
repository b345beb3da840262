import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a,b,c,d,e,f,g,h,i,j,k,l,m}from"./chunk-XCG3HIRY.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{i as $,a as ExecaError,b as ExecaSyncError,d as execa,f as execaCommand,g as execaCommandSync,h as execaNode,e as execaSync,m as getCancelSignal,l as getEachMessage,k as getOneMessage,c as parseCommandString,
j as sendMessage};

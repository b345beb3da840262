import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a}from"./chunk-HVVAVIRE.js";import"./chunk-SN4VHSXO.js";import"./chunk-ZWX3INN5.js";import"./chunk-U4WHGSF7.js";import"./chunk-YFIC5FDQ.js";import"./chunk-CPFV6LAD.js";
import"./chunk-5VT5ILQX.js";import"./chunk-Q6ZUMBXR.js";import"./chunk-RVJMEL3M.js";import"./chunk-GG6NHVQC.js";import"./chunk-72WONTE6.js";import"./chunk-LI7OL7P7.js";
import"./chunk-BBCCYHAP.js";import"./chunk-22EOE5YD.js";import"./chunk-RIQ4M3MM.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{a as compare};

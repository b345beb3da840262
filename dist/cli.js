#!/usr/bin/env node
import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as ot}from"./chunk-EKW4ID63.js";import{a as ht,c as ut,d as G}from"./chunk-2YICFZWV.js";import{a as ct}from"./chunk-ZMAWBXHV.js";import{a as S}from"./chunk-QBJAJYHT.js";
import{a as pt}from"./chunk-GUE2GH2J.js";import{a as T,b as V,c as lt}from"./chunk-IXRFAG7M.js";import{d as k}from"./chunk-GJ4EZRKU.js";import{p as mt}from"./chunk-PSH3M5WJ.js";
import{s as at}from"./chunk-2YCM2K3L.js";import{k as C,o as W}from"./chunk-IRU67M2C.js";import{a as g,d as j,h as E}from"./chunk-TVE5SGZT.js";import{a as $,b as x,d as Lt}from"./chunk-EOWDN356.js";var H=x(q=>{var P=class extends Error{constructor(t,e,i){super(i),Error.captureStackTrace(this,this.constructor),this.name=this.constructor.name,this.code=e,this.exitCode=t,this.nestedError=void 0}},N=class extends P{constructor(t){
super(1,"commander.invalidArgument",t),Error.captureStackTrace(this,this.constructor),this.name=this.constructor.name}};q.CommanderError=P;q.InvalidArgumentError=N});var D=x(R=>{var{InvalidArgumentError:Ut}=H(),M=class{constructor(t,e){switch(this.description=e||"",this.variadic=!1,this.parseArg=void 0,this.defaultValue=void 0,this.defaultValueDescription=void 0,this.
argChoices=void 0,t[0]){case"<":this.required=!0,this._name=t.slice(1,-1);break;case"[":this.required=!1,this._name=t.slice(1,-1);break;default:this.required=!0,this._name=t;break}this._name.endsWith(
"...")&&(this.variadic=!0,this._name=this._name.slice(0,-3))}name(){return this._name}_collectValue(t,e){return e===this.defaultValue||!Array.isArray(e)?[t]:(e.push(t),e)}default(t,e){return this.defaultValue=
t,this.defaultValueDescription=e,this}argParser(t){return this.parseArg=t,this}choices(t){return this.argChoices=t.slice(),this.parseArg=(e,i)=>{if(!this.argChoices.includes(e))throw new Ut(`Allowed c\
hoices are ${this.argChoices.join(", ")}.`);return this.variadic?this._collectValue(e,i):e},this}argRequired(){return this.required=!0,this}argOptional(){return this.required=!1,this}};function Bt(a){
let t=a.name()+(a.variadic===!0?"...":"");return a.required?"<"+t+">":"["+t+"]"}R.Argument=M;R.humanReadableArgName=Bt});var B=x(U=>{var{humanReadableArgName:Yt}=D(),L=class{constructor(){this.helpWidth=void 0,this.minWidthToWrap=40,this.sortSubcommands=!1,this.sortOptions=!1,this.showGlobalOptions=!1}prepareContext(t){
this.helpWidth=this.helpWidth??t.helpWidth??80}visibleCommands(t){let e=t.commands.filter(n=>!n._hidden),i=t._getHelpCommand();return i&&!i._hidden&&e.push(i),this.sortSubcommands&&e.sort((n,r)=>n.name().
localeCompare(r.name())),e}compareOptions(t,e){let i=n=>n.short?n.short.replace(/^-/,""):n.long.replace(/^--/,"");return i(t).localeCompare(i(e))}visibleOptions(t){let e=t.options.filter(n=>!n.hidden),
i=t._getHelpOption();if(i&&!i.hidden){let n=i.short&&t._findOption(i.short),r=i.long&&t._findOption(i.long);!n&&!r?e.push(i):i.long&&!r?e.push(t.createOption(i.long,i.description)):i.short&&!n&&e.push(
t.createOption(i.short,i.description))}return this.sortOptions&&e.sort(this.compareOptions),e}visibleGlobalOptions(t){if(!this.showGlobalOptions)return[];let e=[];for(let i=t.parent;i;i=i.parent){let n=i.
options.filter(r=>!r.hidden);e.push(...n)}return this.sortOptions&&e.sort(this.compareOptions),e}visibleArguments(t){return t._argsDescription&&t.registeredArguments.forEach(e=>{e.description=e.description||
t._argsDescription[e.name()]||""}),t.registeredArguments.find(e=>e.description)?t.registeredArguments:[]}subcommandTerm(t){let e=t.registeredArguments.map(i=>Yt(i)).join(" ");return t._name+(t._aliases[0]?
"|"+t._aliases[0]:"")+(t.options.length?" [options]":"")+(e?" "+e:"")}optionTerm(t){return t.flags}argumentTerm(t){return t.name()}longestSubcommandTermLength(t,e){return e.visibleCommands(t).reduce((i,n)=>Math.
max(i,this.displayWidth(e.styleSubcommandTerm(e.subcommandTerm(n)))),0)}longestOptionTermLength(t,e){return e.visibleOptions(t).reduce((i,n)=>Math.max(i,this.displayWidth(e.styleOptionTerm(e.optionTerm(
n)))),0)}longestGlobalOptionTermLength(t,e){return e.visibleGlobalOptions(t).reduce((i,n)=>Math.max(i,this.displayWidth(e.styleOptionTerm(e.optionTerm(n)))),0)}longestArgumentTermLength(t,e){return e.
visibleArguments(t).reduce((i,n)=>Math.max(i,this.displayWidth(e.styleArgumentTerm(e.argumentTerm(n)))),0)}commandUsage(t){let e=t._name;t._aliases[0]&&(e=e+"|"+t._aliases[0]);let i="";for(let n=t.parent;n;n=
n.parent)i=n.name()+" "+i;return i+e+" "+t.usage()}commandDescription(t){return t.description()}subcommandDescription(t){return t.summary()||t.description()}optionDescription(t){let e=[];if(t.argChoices&&
e.push(`choices: ${t.argChoices.map(i=>JSON.stringify(i)).join(", ")}`),t.defaultValue!==void 0&&(t.required||t.optional||t.isBoolean()&&typeof t.defaultValue=="boolean")&&e.push(`default: ${t.defaultValueDescription||
JSON.stringify(t.defaultValue)}`),t.presetArg!==void 0&&t.optional&&e.push(`preset: ${JSON.stringify(t.presetArg)}`),t.envVar!==void 0&&e.push(`env: ${t.envVar}`),e.length>0){let i=`(${e.join(", ")})`;
return t.description?`${t.description} ${i}`:i}return t.description}argumentDescription(t){let e=[];if(t.argChoices&&e.push(`choices: ${t.argChoices.map(i=>JSON.stringify(i)).join(", ")}`),t.defaultValue!==
void 0&&e.push(`default: ${t.defaultValueDescription||JSON.stringify(t.defaultValue)}`),e.length>0){let i=`(${e.join(", ")})`;return t.description?`${t.description} ${i}`:i}return t.description}formatItemList(t,e,i){
return e.length===0?[]:[i.styleTitle(t),...e,""]}groupItems(t,e,i){let n=new Map;return t.forEach(r=>{let s=i(r);n.has(s)||n.set(s,[])}),e.forEach(r=>{let s=i(r);n.has(s)||n.set(s,[]),n.get(s).push(r)}),
n}formatHelp(t,e){let i=e.padWidth(t,e),n=e.helpWidth??80;function r(l,m){return e.formatItem(l,i,m,e)}let s=[`${e.styleTitle("Usage:")} ${e.styleUsage(e.commandUsage(t))}`,""],o=e.commandDescription(
t);o.length>0&&(s=s.concat([e.boxWrap(e.styleCommandDescription(o),n),""]));let h=e.visibleArguments(t).map(l=>r(e.styleArgumentTerm(e.argumentTerm(l)),e.styleArgumentDescription(e.argumentDescription(
l))));if(s=s.concat(this.formatItemList("Arguments:",h,e)),this.groupItems(t.options,e.visibleOptions(t),l=>l.helpGroupHeading??"Options:").forEach((l,m)=>{let v=l.map(A=>r(e.styleOptionTerm(e.optionTerm(
A)),e.styleOptionDescription(e.optionDescription(A))));s=s.concat(this.formatItemList(m,v,e))}),e.showGlobalOptions){let l=e.visibleGlobalOptions(t).map(m=>r(e.styleOptionTerm(e.optionTerm(m)),e.styleOptionDescription(
e.optionDescription(m))));s=s.concat(this.formatItemList("Global Options:",l,e))}return this.groupItems(t.commands,e.visibleCommands(t),l=>l.helpGroup()||"Commands:").forEach((l,m)=>{let v=l.map(A=>r(
e.styleSubcommandTerm(e.subcommandTerm(A)),e.styleSubcommandDescription(e.subcommandDescription(A))));s=s.concat(this.formatItemList(m,v,e))}),s.join(`
`)}displayWidth(t){return dt(t).length}styleTitle(t){return t}styleUsage(t){return t.split(" ").map(e=>e==="[options]"?this.styleOptionText(e):e==="[command]"?this.styleSubcommandText(e):e[0]==="["||e[0]===
"<"?this.styleArgumentText(e):this.styleCommandText(e)).join(" ")}styleCommandDescription(t){return this.styleDescriptionText(t)}styleOptionDescription(t){return this.styleDescriptionText(t)}styleSubcommandDescription(t){
return this.styleDescriptionText(t)}styleArgumentDescription(t){return this.styleDescriptionText(t)}styleDescriptionText(t){return t}styleOptionTerm(t){return this.styleOptionText(t)}styleSubcommandTerm(t){
return t.split(" ").map(e=>e==="[options]"?this.styleOptionText(e):e[0]==="["||e[0]==="<"?this.styleArgumentText(e):this.styleSubcommandText(e)).join(" ")}styleArgumentTerm(t){return this.styleArgumentText(
t)}styleOptionText(t){return t}styleArgumentText(t){return t}styleSubcommandText(t){return t}styleCommandText(t){return t}padWidth(t,e){return Math.max(e.longestOptionTermLength(t,e),e.longestGlobalOptionTermLength(
t,e),e.longestSubcommandTermLength(t,e),e.longestArgumentTermLength(t,e))}preformatted(t){return/\n[^\S\r\n]/.test(t)}formatItem(t,e,i,n){let s=" ".repeat(2);if(!i)return s+t;let o=t.padEnd(e+t.length-
n.displayWidth(t)),h=2,u=(this.helpWidth??80)-e-h-2,l;return u<this.minWidthToWrap||n.preformatted(i)?l=i:l=n.boxWrap(i,u).replace(/\n/g,`
`+" ".repeat(e+h)),s+o+" ".repeat(h)+l.replace(/\n/g,`
${s}`)}boxWrap(t,e){if(e<this.minWidthToWrap)return t;let i=t.split(/\r\n|\n/),n=/[\s]*[^\s]+/g,r=[];return i.forEach(s=>{let o=s.match(n);if(o===null){r.push("");return}let h=[o.shift()],p=this.displayWidth(
h[0]);o.forEach(u=>{let l=this.displayWidth(u);if(p+l<=e){h.push(u),p+=l;return}r.push(h.join(""));let m=u.trimStart();h=[m],p=this.displayWidth(m)}),r.push(h.join(""))}),r.join(`
`)}};function dt(a){let t=/\x1b\[\d*(;\d*)*m/g;return a.replace(t,"")}U.Help=L;U.stripColor=dt});var X=x(K=>{var{InvalidArgumentError:Jt}=H(),Y=class{constructor(t,e){this.flags=t,this.description=e||"",this.required=t.includes("<"),this.optional=t.includes("["),this.variadic=/\w\.\.\.[>\]]$/.test(
t),this.mandatory=!1;let i=Kt(t);this.short=i.shortFlag,this.long=i.longFlag,this.negate=!1,this.long&&(this.negate=this.long.startsWith("--no-")),this.defaultValue=void 0,this.defaultValueDescription=
void 0,this.presetArg=void 0,this.envVar=void 0,this.parseArg=void 0,this.hidden=!1,this.argChoices=void 0,this.conflictsWith=[],this.implied=void 0,this.helpGroupHeading=void 0}default(t,e){return this.
defaultValue=t,this.defaultValueDescription=e,this}preset(t){return this.presetArg=t,this}conflicts(t){return this.conflictsWith=this.conflictsWith.concat(t),this}implies(t){let e=t;return typeof t=="\
string"&&(e={[t]:!0}),this.implied=Object.assign(this.implied||{},e),this}env(t){return this.envVar=t,this}argParser(t){return this.parseArg=t,this}makeOptionMandatory(t=!0){return this.mandatory=!!t,
this}hideHelp(t=!0){return this.hidden=!!t,this}_collectValue(t,e){return e===this.defaultValue||!Array.isArray(e)?[t]:(e.push(t),e)}choices(t){return this.argChoices=t.slice(),this.parseArg=(e,i)=>{if(!this.
argChoices.includes(e))throw new Jt(`Allowed choices are ${this.argChoices.join(", ")}.`);return this.variadic?this._collectValue(e,i):e},this}name(){return this.long?this.long.replace(/^--/,""):this.
short.replace(/^-/,"")}attributeName(){return this.negate?ft(this.name().replace(/^no-/,"")):ft(this.name())}helpGroup(t){return this.helpGroupHeading=t,this}is(t){return this.short===t||this.long===t}isBoolean(){
return!this.required&&!this.optional&&!this.negate}},J=class{constructor(t){this.positiveOptions=new Map,this.negativeOptions=new Map,this.dualOptions=new Set,t.forEach(e=>{e.negate?this.negativeOptions.
set(e.attributeName(),e):this.positiveOptions.set(e.attributeName(),e)}),this.negativeOptions.forEach((e,i)=>{this.positiveOptions.has(i)&&this.dualOptions.add(i)})}valueFromOption(t,e){let i=e.attributeName();
if(!this.dualOptions.has(i))return!0;let n=this.negativeOptions.get(i).presetArg,r=n!==void 0?n:!1;return e.negate===(r===t)}};function ft(a){return a.split("-").reduce((t,e)=>t+e[0].toUpperCase()+e.slice(
1))}function Kt(a){let t,e,i=/^-[^-]$/,n=/^--[^-]/,r=a.split(/[ |,]+/).concat("guard");if(i.test(r[0])&&(t=r.shift()),n.test(r[0])&&(e=r.shift()),!t&&i.test(r[0])&&(t=r.shift()),!t&&n.test(r[0])&&(t=e,
e=r.shift()),r[0].startsWith("-")){let s=r[0],o=`option creation failed due to '${s}' in option flags '${a}'`;throw/^-[^-][^-]/.test(s)?new Error(`${o}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`):i.test(s)?new Error(`${o}
- too many short flags`):n.test(s)?new Error(`${o}
- too many long flags`):new Error(`${o}
- unrecognised flag format`)}if(t===void 0&&e===void 0)throw new Error(`option creation failed due to no flags found in '${a}'.`);return{shortFlag:t,longFlag:e}}K.Option=Y;K.DualOptions=J});var _t=x(gt=>{function Xt(a,t){if(Math.abs(a.length-t.length)>3)return Math.max(a.length,t.length);let e=[];for(let i=0;i<=a.length;i++)e[i]=[i];for(let i=0;i<=t.length;i++)e[0][i]=i;for(let i=1;i<=t.
length;i++)for(let n=1;n<=a.length;n++){let r=1;a[n-1]===t[i-1]?r=0:r=1,e[n][i]=Math.min(e[n-1][i]+1,e[n][i-1]+1,e[n-1][i-1]+r),n>1&&i>1&&a[n-1]===t[i-2]&&a[n-2]===t[i-1]&&(e[n][i]=Math.min(e[n][i],e[n-
2][i-2]+1))}return e[a.length][t.length]}function Qt(a,t){if(!t||t.length===0)return"";t=Array.from(new Set(t));let e=a.startsWith("--");e&&(a=a.slice(2),t=t.map(s=>s.slice(2)));let i=[],n=3,r=.4;return t.
forEach(s=>{if(s.length<=1)return;let o=Xt(a,s),h=Math.max(a.length,s.length);(h-o)/h>r&&(o<n?(n=o,i=[s]):o===n&&i.push(s))}),i.sort((s,o)=>s.localeCompare(o)),e&&(i=i.map(s=>`--${s}`)),i.length>1?`
(Did you mean one of ${i.join(", ")}?)`:i.length===1?`
(Did you mean ${i[0]}?)`:""}gt.suggestSimilar=Qt});var yt=x(et=>{var Zt=$("node:events").EventEmitter,Q=$("node:child_process"),w=$("node:path"),I=$("node:fs"),c=$("node:process"),{Argument:zt,humanReadableArgName:te}=D(),{CommanderError:Z}=H(),{Help:ee,
stripColor:ie}=B(),{Option:Ot,DualOptions:ne}=X(),{suggestSimilar:Ct}=_t(),z=class a extends Zt{constructor(t){super(),this.commands=[],this.options=[],this.parent=null,this._allowUnknownOption=!1,this.
_allowExcessArguments=!1,this.registeredArguments=[],this._args=this.registeredArguments,this.args=[],this.rawArgs=[],this.processedArgs=[],this._scriptPath=null,this._name=t||"",this._optionValues={},
this._optionValueSources={},this._storeOptionsAsProperties=!1,this._actionHandler=null,this._executableHandler=!1,this._executableFile=null,this._executableDir=null,this._defaultCommandName=null,this.
_exitCallback=null,this._aliases=[],this._combineFlagAndOptionalValue=!0,this._description="",this._summary="",this._argsDescription=void 0,this._enablePositionalOptions=!1,this._passThroughOptions=!1,
this._lifeCycleHooks={},this._showHelpAfterError=!1,this._showSuggestionAfterError=!0,this._savedState=null,this._outputConfiguration={writeOut:e=>c.stdout.write(e),writeErr:e=>c.stderr.write(e),outputError:(e,i)=>i(
e),getOutHelpWidth:()=>c.stdout.isTTY?c.stdout.columns:void 0,getErrHelpWidth:()=>c.stderr.isTTY?c.stderr.columns:void 0,getOutHasColors:()=>tt()??(c.stdout.isTTY&&c.stdout.hasColors?.()),getErrHasColors:()=>tt()??
(c.stderr.isTTY&&c.stderr.hasColors?.()),stripColor:e=>ie(e)},this._hidden=!1,this._helpOption=void 0,this._addImplicitHelpCommand=void 0,this._helpCommand=void 0,this._helpConfiguration={},this._helpGroupHeading=
void 0,this._defaultCommandGroup=void 0,this._defaultOptionGroup=void 0}copyInheritedSettings(t){return this._outputConfiguration=t._outputConfiguration,this._helpOption=t._helpOption,this._helpCommand=
t._helpCommand,this._helpConfiguration=t._helpConfiguration,this._exitCallback=t._exitCallback,this._storeOptionsAsProperties=t._storeOptionsAsProperties,this._combineFlagAndOptionalValue=t._combineFlagAndOptionalValue,
this._allowExcessArguments=t._allowExcessArguments,this._enablePositionalOptions=t._enablePositionalOptions,this._showHelpAfterError=t._showHelpAfterError,this._showSuggestionAfterError=t._showSuggestionAfterError,
this}_getCommandAndAncestors(){let t=[];for(let e=this;e;e=e.parent)t.push(e);return t}command(t,e,i){let n=e,r=i;typeof n=="object"&&n!==null&&(r=n,n=null),r=r||{};let[,s,o]=t.match(/([^ ]+) *(.*)/),
h=this.createCommand(s);return n&&(h.description(n),h._executableHandler=!0),r.isDefault&&(this._defaultCommandName=h._name),h._hidden=!!(r.noHelp||r.hidden),h._executableFile=r.executableFile||null,o&&
h.arguments(o),this._registerCommand(h),h.parent=this,h.copyInheritedSettings(this),n?this:h}createCommand(t){return new a(t)}createHelp(){return Object.assign(new ee,this.configureHelp())}configureHelp(t){
return t===void 0?this._helpConfiguration:(this._helpConfiguration=t,this)}configureOutput(t){return t===void 0?this._outputConfiguration:(this._outputConfiguration={...this._outputConfiguration,...t},
this)}showHelpAfterError(t=!0){return typeof t!="string"&&(t=!!t),this._showHelpAfterError=t,this}showSuggestionAfterError(t=!0){return this._showSuggestionAfterError=!!t,this}addCommand(t,e){if(!t._name)
throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);return e=e||{},e.isDefault&&(this._defaultCommandName=t._name),(e.noHelp||e.hidden)&&(t._hidden=!0),this._registerCommand(t),t.parent=this,
t._checkForBrokenPassThrough(),this}createArgument(t,e){return new zt(t,e)}argument(t,e,i,n){let r=this.createArgument(t,e);return typeof i=="function"?r.default(n).argParser(i):r.default(i),this.addArgument(
r),this}arguments(t){return t.trim().split(/ +/).forEach(e=>{this.argument(e)}),this}addArgument(t){let e=this.registeredArguments.slice(-1)[0];if(e?.variadic)throw new Error(`only the last argument c\
an be variadic '${e.name()}'`);if(t.required&&t.defaultValue!==void 0&&t.parseArg===void 0)throw new Error(`a default value for a required argument is never used: '${t.name()}'`);return this.registeredArguments.
push(t),this}helpCommand(t,e){if(typeof t=="boolean")return this._addImplicitHelpCommand=t,t&&this._defaultCommandGroup&&this._initCommandGroup(this._getHelpCommand()),this;let i=t??"help [command]",[
,n,r]=i.match(/([^ ]+) *(.*)/),s=e??"display help for command",o=this.createCommand(n);return o.helpOption(!1),r&&o.arguments(r),s&&o.description(s),this._addImplicitHelpCommand=!0,this._helpCommand=o,
(t||e)&&this._initCommandGroup(o),this}addHelpCommand(t,e){return typeof t!="object"?(this.helpCommand(t,e),this):(this._addImplicitHelpCommand=!0,this._helpCommand=t,this._initCommandGroup(t),this)}_getHelpCommand(){
return this._addImplicitHelpCommand??(this.commands.length&&!this._actionHandler&&!this._findCommand("help"))?(this._helpCommand===void 0&&this.helpCommand(void 0,void 0),this._helpCommand):null}hook(t,e){
let i=["preSubcommand","preAction","postAction"];if(!i.includes(t))throw new Error(`Unexpected value for event passed to hook : '${t}'.
Expecting one of '${i.join("', '")}'`);return this._lifeCycleHooks[t]?this._lifeCycleHooks[t].push(e):this._lifeCycleHooks[t]=[e],this}exitOverride(t){return t?this._exitCallback=t:this._exitCallback=
e=>{if(e.code!=="commander.executeSubCommandAsync")throw e},this}_exit(t,e,i){this._exitCallback&&this._exitCallback(new Z(t,e,i)),c.exit(t)}action(t){let e=i=>{let n=this.registeredArguments.length,r=i.
slice(0,n);return this._storeOptionsAsProperties?r[n]=this:r[n]=this.opts(),r.push(this),t.apply(this,r)};return this._actionHandler=e,this}createOption(t,e){return new Ot(t,e)}_callParseArg(t,e,i,n){
try{return t.parseArg(e,i)}catch(r){if(r.code==="commander.invalidArgument"){let s=`${n} ${r.message}`;this.error(s,{exitCode:r.exitCode,code:r.code})}throw r}}_registerOption(t){let e=t.short&&this._findOption(
t.short)||t.long&&this._findOption(t.long);if(e){let i=t.long&&this._findOption(t.long)?t.long:t.short;throw new Error(`Cannot add option '${t.flags}'${this._name&&` to command '${this._name}'`} due t\
o conflicting flag '${i}'
-  already used by option '${e.flags}'`)}this._initOptionGroup(t),this.options.push(t)}_registerCommand(t){let e=n=>[n.name()].concat(n.aliases()),i=e(t).find(n=>this._findCommand(n));if(i){let n=e(this.
_findCommand(i)).join("|"),r=e(t).join("|");throw new Error(`cannot add command '${r}' as already have command '${n}'`)}this._initCommandGroup(t),this.commands.push(t)}addOption(t){this._registerOption(
t);let e=t.name(),i=t.attributeName();if(t.negate){let r=t.long.replace(/^--no-/,"--");this._findOption(r)||this.setOptionValueWithSource(i,t.defaultValue===void 0?!0:t.defaultValue,"default")}else t.
defaultValue!==void 0&&this.setOptionValueWithSource(i,t.defaultValue,"default");let n=(r,s,o)=>{r==null&&t.presetArg!==void 0&&(r=t.presetArg);let h=this.getOptionValue(i);r!==null&&t.parseArg?r=this.
_callParseArg(t,r,h,s):r!==null&&t.variadic&&(r=t._collectValue(r,h)),r==null&&(t.negate?r=!1:t.isBoolean()||t.optional?r=!0:r=""),this.setOptionValueWithSource(i,r,o)};return this.on("option:"+e,r=>{
let s=`error: option '${t.flags}' argument '${r}' is invalid.`;n(r,s,"cli")}),t.envVar&&this.on("optionEnv:"+e,r=>{let s=`error: option '${t.flags}' value '${r}' from env '${t.envVar}' is invalid.`;n(
r,s,"env")}),this}_optionEx(t,e,i,n,r){if(typeof e=="object"&&e instanceof Ot)throw new Error("To add an Option object use addOption() instead of option() or requiredOption()");let s=this.createOption(
e,i);if(s.makeOptionMandatory(!!t.mandatory),typeof n=="function")s.default(r).argParser(n);else if(n instanceof RegExp){let o=n;n=(h,p)=>{let u=o.exec(h);return u?u[0]:p},s.default(r).argParser(n)}else
s.default(n);return this.addOption(s)}option(t,e,i,n){return this._optionEx({},t,e,i,n)}requiredOption(t,e,i,n){return this._optionEx({mandatory:!0},t,e,i,n)}combineFlagAndOptionalValue(t=!0){return this.
_combineFlagAndOptionalValue=!!t,this}allowUnknownOption(t=!0){return this._allowUnknownOption=!!t,this}allowExcessArguments(t=!0){return this._allowExcessArguments=!!t,this}enablePositionalOptions(t=!0){
return this._enablePositionalOptions=!!t,this}passThroughOptions(t=!0){return this._passThroughOptions=!!t,this._checkForBrokenPassThrough(),this}_checkForBrokenPassThrough(){if(this.parent&&this._passThroughOptions&&
!this.parent._enablePositionalOptions)throw new Error(`passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`)}storeOptionsAsProperties(t=!0){
if(this.options.length)throw new Error("call .storeOptionsAsProperties() before adding options");if(Object.keys(this._optionValues).length)throw new Error("call .storeOptionsAsProperties() before sett\
ing option values");return this._storeOptionsAsProperties=!!t,this}getOptionValue(t){return this._storeOptionsAsProperties?this[t]:this._optionValues[t]}setOptionValue(t,e){return this.setOptionValueWithSource(
t,e,void 0)}setOptionValueWithSource(t,e,i){return this._storeOptionsAsProperties?this[t]=e:this._optionValues[t]=e,this._optionValueSources[t]=i,this}getOptionValueSource(t){return this._optionValueSources[t]}getOptionValueSourceWithGlobals(t){
let e;return this._getCommandAndAncestors().forEach(i=>{i.getOptionValueSource(t)!==void 0&&(e=i.getOptionValueSource(t))}),e}_prepareUserArgs(t,e){if(t!==void 0&&!Array.isArray(t))throw new Error("fi\
rst parameter to parse must be array or undefined");if(e=e||{},t===void 0&&e.from===void 0){c.versions?.electron&&(e.from="electron");let n=c.execArgv??[];(n.includes("-e")||n.includes("--eval")||n.includes(
"-p")||n.includes("--print"))&&(e.from="eval")}t===void 0&&(t=c.argv),this.rawArgs=t.slice();let i;switch(e.from){case void 0:case"node":this._scriptPath=t[1],i=t.slice(2);break;case"electron":c.defaultApp?
(this._scriptPath=t[1],i=t.slice(2)):i=t.slice(1);break;case"user":i=t.slice(0);break;case"eval":i=t.slice(1);break;default:throw new Error(`unexpected parse option { from: '${e.from}' }`)}return!this.
_name&&this._scriptPath&&this.nameFromFilename(this._scriptPath),this._name=this._name||"program",i}parse(t,e){this._prepareForParse();let i=this._prepareUserArgs(t,e);return this._parseCommand([],i),
this}async parseAsync(t,e){this._prepareForParse();let i=this._prepareUserArgs(t,e);return await this._parseCommand([],i),this}_prepareForParse(){this._savedState===null?this.saveStateBeforeParse():this.
restoreStateBeforeParse()}saveStateBeforeParse(){this._savedState={_name:this._name,_optionValues:{...this._optionValues},_optionValueSources:{...this._optionValueSources}}}restoreStateBeforeParse(){if(this.
_storeOptionsAsProperties)throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);this._name=this._savedState._name,this._scriptPath=null,this.rawArgs=[],this._optionValues={...this._savedState.
_optionValues},this._optionValueSources={...this._savedState._optionValueSources},this.args=[],this.processedArgs=[]}_checkForMissingExecutable(t,e,i){if(I.existsSync(t))return;let n=e?`searched for l\
ocal subcommand relative to directory '${e}'`:"no directory for search for local subcommand, use .executableDir() to supply a custom directory",r=`'${t}' does not exist
 - if '${i}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${n}`;throw new Error(r)}_executeSubCommand(t,e){e=e.slice();let i=!1,n=[".js",".ts",".tsx",".mjs",".cjs"];function r(u,l){let m=w.resolve(u,l);if(I.existsSync(m))return m;if(n.includes(w.extname(l)))
return;let v=n.find(A=>I.existsSync(`${m}${A}`));if(v)return`${m}${v}`}this._checkForMissingMandatoryOptions(),this._checkForConflictingOptions();let s=t._executableFile||`${this._name}-${t._name}`,o=this.
_executableDir||"";if(this._scriptPath){let u;try{u=I.realpathSync(this._scriptPath)}catch{u=this._scriptPath}o=w.resolve(w.dirname(u),o)}if(o){let u=r(o,s);if(!u&&!t._executableFile&&this._scriptPath){
let l=w.basename(this._scriptPath,w.extname(this._scriptPath));l!==this._name&&(u=r(o,`${l}-${t._name}`))}s=u||s}i=n.includes(w.extname(s));let h;c.platform!=="win32"?i?(e.unshift(s),e=wt(c.execArgv).
concat(e),h=Q.spawn(c.argv[0],e,{stdio:"inherit"})):h=Q.spawn(s,e,{stdio:"inherit"}):(this._checkForMissingExecutable(s,o,t._name),e.unshift(s),e=wt(c.execArgv).concat(e),h=Q.spawn(c.execPath,e,{stdio:"\
inherit"})),h.killed||["SIGUSR1","SIGUSR2","SIGTERM","SIGINT","SIGHUP"].forEach(l=>{c.on(l,()=>{h.killed===!1&&h.exitCode===null&&h.kill(l)})});let p=this._exitCallback;h.on("close",u=>{u=u??1,p?p(new Z(
u,"commander.executeSubCommandAsync","(close)")):c.exit(u)}),h.on("error",u=>{if(u.code==="ENOENT")this._checkForMissingExecutable(s,o,t._name);else if(u.code==="EACCES")throw new Error(`'${s}' not ex\
ecutable`);if(!p)c.exit(1);else{let l=new Z(1,"commander.executeSubCommandAsync","(error)");l.nestedError=u,p(l)}}),this.runningCommand=h}_dispatchSubcommand(t,e,i){let n=this._findCommand(t);n||this.
help({error:!0}),n._prepareForParse();let r;return r=this._chainOrCallSubCommandHook(r,n,"preSubcommand"),r=this._chainOrCall(r,()=>{if(n._executableHandler)this._executeSubCommand(n,e.concat(i));else
return n._parseCommand(e,i)}),r}_dispatchHelpCommand(t){t||this.help();let e=this._findCommand(t);return e&&!e._executableHandler&&e.help(),this._dispatchSubcommand(t,[],[this._getHelpOption()?.long??
this._getHelpOption()?.short??"--help"])}_checkNumberOfArguments(){this.registeredArguments.forEach((t,e)=>{t.required&&this.args[e]==null&&this.missingArgument(t.name())}),!(this.registeredArguments.
length>0&&this.registeredArguments[this.registeredArguments.length-1].variadic)&&this.args.length>this.registeredArguments.length&&this._excessArguments(this.args)}_processArguments(){let t=(i,n,r)=>{
let s=n;if(n!==null&&i.parseArg){let o=`error: command-argument value '${n}' is invalid for argument '${i.name()}'.`;s=this._callParseArg(i,n,r,o)}return s};this._checkNumberOfArguments();let e=[];this.
registeredArguments.forEach((i,n)=>{let r=i.defaultValue;i.variadic?n<this.args.length?(r=this.args.slice(n),i.parseArg&&(r=r.reduce((s,o)=>t(i,o,s),i.defaultValue))):r===void 0&&(r=[]):n<this.args.length&&
(r=this.args[n],i.parseArg&&(r=t(i,r,i.defaultValue))),e[n]=r}),this.processedArgs=e}_chainOrCall(t,e){return t?.then&&typeof t.then=="function"?t.then(()=>e()):e()}_chainOrCallHooks(t,e){let i=t,n=[];
return this._getCommandAndAncestors().reverse().filter(r=>r._lifeCycleHooks[e]!==void 0).forEach(r=>{r._lifeCycleHooks[e].forEach(s=>{n.push({hookedCommand:r,callback:s})})}),e==="postAction"&&n.reverse(),
n.forEach(r=>{i=this._chainOrCall(i,()=>r.callback(r.hookedCommand,this))}),i}_chainOrCallSubCommandHook(t,e,i){let n=t;return this._lifeCycleHooks[i]!==void 0&&this._lifeCycleHooks[i].forEach(r=>{n=this.
_chainOrCall(n,()=>r(this,e))}),n}_parseCommand(t,e){let i=this.parseOptions(e);if(this._parseOptionsEnv(),this._parseOptionsImplied(),t=t.concat(i.operands),e=i.unknown,this.args=t.concat(e),t&&this.
_findCommand(t[0]))return this._dispatchSubcommand(t[0],t.slice(1),e);if(this._getHelpCommand()&&t[0]===this._getHelpCommand().name())return this._dispatchHelpCommand(t[1]);if(this._defaultCommandName)
return this._outputHelpIfRequested(e),this._dispatchSubcommand(this._defaultCommandName,t,e);this.commands.length&&this.args.length===0&&!this._actionHandler&&!this._defaultCommandName&&this.help({error:!0}),
this._outputHelpIfRequested(i.unknown),this._checkForMissingMandatoryOptions(),this._checkForConflictingOptions();let n=()=>{i.unknown.length>0&&this.unknownOption(i.unknown[0])},r=`command:${this.name()}`;
if(this._actionHandler){n(),this._processArguments();let s;return s=this._chainOrCallHooks(s,"preAction"),s=this._chainOrCall(s,()=>this._actionHandler(this.processedArgs)),this.parent&&(s=this._chainOrCall(
s,()=>{this.parent.emit(r,t,e)})),s=this._chainOrCallHooks(s,"postAction"),s}if(this.parent?.listenerCount(r))n(),this._processArguments(),this.parent.emit(r,t,e);else if(t.length){if(this._findCommand(
"*"))return this._dispatchSubcommand("*",t,e);this.listenerCount("command:*")?this.emit("command:*",t,e):this.commands.length?this.unknownCommand():(n(),this._processArguments())}else this.commands.length?
(n(),this.help({error:!0})):(n(),this._processArguments())}_findCommand(t){if(t)return this.commands.find(e=>e._name===t||e._aliases.includes(t))}_findOption(t){return this.options.find(e=>e.is(t))}_checkForMissingMandatoryOptions(){
this._getCommandAndAncestors().forEach(t=>{t.options.forEach(e=>{e.mandatory&&t.getOptionValue(e.attributeName())===void 0&&t.missingMandatoryOptionValue(e)})})}_checkForConflictingLocalOptions(){let t=this.
options.filter(i=>{let n=i.attributeName();return this.getOptionValue(n)===void 0?!1:this.getOptionValueSource(n)!=="default"});t.filter(i=>i.conflictsWith.length>0).forEach(i=>{let n=t.find(r=>i.conflictsWith.
includes(r.attributeName()));n&&this._conflictingOption(i,n)})}_checkForConflictingOptions(){this._getCommandAndAncestors().forEach(t=>{t._checkForConflictingLocalOptions()})}parseOptions(t){let e=[],
i=[],n=e;function r(u){return u.length>1&&u[0]==="-"}let s=u=>/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(u)?!this._getCommandAndAncestors().some(l=>l.options.map(m=>m.short).some(m=>/^-\d$/.test(m))):!1,o=null,
h=null,p=0;for(;p<t.length||h;){let u=h??t[p++];if(h=null,u==="--"){n===i&&n.push(u),n.push(...t.slice(p));break}if(o&&(!r(u)||s(u))){this.emit(`option:${o.name()}`,u);continue}if(o=null,r(u)){let l=this.
_findOption(u);if(l){if(l.required){let m=t[p++];m===void 0&&this.optionMissingArgument(l),this.emit(`option:${l.name()}`,m)}else if(l.optional){let m=null;p<t.length&&(!r(t[p])||s(t[p]))&&(m=t[p++]),
this.emit(`option:${l.name()}`,m)}else this.emit(`option:${l.name()}`);o=l.variadic?l:null;continue}}if(u.length>2&&u[0]==="-"&&u[1]!=="-"){let l=this._findOption(`-${u[1]}`);if(l){l.required||l.optional&&
this._combineFlagAndOptionalValue?this.emit(`option:${l.name()}`,u.slice(2)):(this.emit(`option:${l.name()}`),h=`-${u.slice(2)}`);continue}}if(/^--[^=]+=/.test(u)){let l=u.indexOf("="),m=this._findOption(
u.slice(0,l));if(m&&(m.required||m.optional)){this.emit(`option:${m.name()}`,u.slice(l+1));continue}}if(n===e&&r(u)&&!(this.commands.length===0&&s(u))&&(n=i),(this._enablePositionalOptions||this._passThroughOptions)&&
e.length===0&&i.length===0){if(this._findCommand(u)){e.push(u),i.push(...t.slice(p));break}else if(this._getHelpCommand()&&u===this._getHelpCommand().name()){e.push(u,...t.slice(p));break}else if(this.
_defaultCommandName){i.push(u,...t.slice(p));break}}if(this._passThroughOptions){n.push(u,...t.slice(p));break}n.push(u)}return{operands:e,unknown:i}}opts(){if(this._storeOptionsAsProperties){let t={},
e=this.options.length;for(let i=0;i<e;i++){let n=this.options[i].attributeName();t[n]=n===this._versionOptionName?this._version:this[n]}return t}return this._optionValues}optsWithGlobals(){return this.
_getCommandAndAncestors().reduce((t,e)=>Object.assign(t,e.opts()),{})}error(t,e){this._outputConfiguration.outputError(`${t}
`,this._outputConfiguration.writeErr),typeof this._showHelpAfterError=="string"?this._outputConfiguration.writeErr(`${this._showHelpAfterError}
`):this._showHelpAfterError&&(this._outputConfiguration.writeErr(`
`),this.outputHelp({error:!0}));let i=e||{},n=i.exitCode||1,r=i.code||"commander.error";this._exit(n,r,t)}_parseOptionsEnv(){this.options.forEach(t=>{if(t.envVar&&t.envVar in c.env){let e=t.attributeName();
(this.getOptionValue(e)===void 0||["default","config","env"].includes(this.getOptionValueSource(e)))&&(t.required||t.optional?this.emit(`optionEnv:${t.name()}`,c.env[t.envVar]):this.emit(`optionEnv:${t.
name()}`))}})}_parseOptionsImplied(){let t=new ne(this.options),e=i=>this.getOptionValue(i)!==void 0&&!["default","implied"].includes(this.getOptionValueSource(i));this.options.filter(i=>i.implied!==void 0&&
e(i.attributeName())&&t.valueFromOption(this.getOptionValue(i.attributeName()),i)).forEach(i=>{Object.keys(i.implied).filter(n=>!e(n)).forEach(n=>{this.setOptionValueWithSource(n,i.implied[n],"implied")})})}missingArgument(t){
let e=`error: missing required argument '${t}'`;this.error(e,{code:"commander.missingArgument"})}optionMissingArgument(t){let e=`error: option '${t.flags}' argument missing`;this.error(e,{code:"comman\
der.optionMissingArgument"})}missingMandatoryOptionValue(t){let e=`error: required option '${t.flags}' not specified`;this.error(e,{code:"commander.missingMandatoryOptionValue"})}_conflictingOption(t,e){
let i=s=>{let o=s.attributeName(),h=this.getOptionValue(o),p=this.options.find(l=>l.negate&&o===l.attributeName()),u=this.options.find(l=>!l.negate&&o===l.attributeName());return p&&(p.presetArg===void 0&&
h===!1||p.presetArg!==void 0&&h===p.presetArg)?p:u||s},n=s=>{let o=i(s),h=o.attributeName();return this.getOptionValueSource(h)==="env"?`environment variable '${o.envVar}'`:`option '${o.flags}'`},r=`e\
rror: ${n(t)} cannot be used with ${n(e)}`;this.error(r,{code:"commander.conflictingOption"})}unknownOption(t){if(this._allowUnknownOption)return;let e="";if(t.startsWith("--")&&this._showSuggestionAfterError){
let n=[],r=this;do{let s=r.createHelp().visibleOptions(r).filter(o=>o.long).map(o=>o.long);n=n.concat(s),r=r.parent}while(r&&!r._enablePositionalOptions);e=Ct(t,n)}let i=`error: unknown option '${t}'${e}`;
this.error(i,{code:"commander.unknownOption"})}_excessArguments(t){if(this._allowExcessArguments)return;let e=this.registeredArguments.length,i=e===1?"":"s",r=`error: too many arguments${this.parent?`\
 for '${this.name()}'`:""}. Expected ${e} argument${i} but got ${t.length}.`;this.error(r,{code:"commander.excessArguments"})}unknownCommand(){let t=this.args[0],e="";if(this._showSuggestionAfterError){
let n=[];this.createHelp().visibleCommands(this).forEach(r=>{n.push(r.name()),r.alias()&&n.push(r.alias())}),e=Ct(t,n)}let i=`error: unknown command '${t}'${e}`;this.error(i,{code:"commander.unknownCo\
mmand"})}version(t,e,i){if(t===void 0)return this._version;this._version=t,e=e||"-V, --version",i=i||"output the version number";let n=this.createOption(e,i);return this._versionOptionName=n.attributeName(),
this._registerOption(n),this.on("option:"+n.name(),()=>{this._outputConfiguration.writeOut(`${t}
`),this._exit(0,"commander.version",t)}),this}description(t,e){return t===void 0&&e===void 0?this._description:(this._description=t,e&&(this._argsDescription=e),this)}summary(t){return t===void 0?this.
_summary:(this._summary=t,this)}alias(t){if(t===void 0)return this._aliases[0];let e=this;if(this.commands.length!==0&&this.commands[this.commands.length-1]._executableHandler&&(e=this.commands[this.commands.
length-1]),t===e._name)throw new Error("Command alias can't be the same as its name");let i=this.parent?._findCommand(t);if(i){let n=[i.name()].concat(i.aliases()).join("|");throw new Error(`cannot ad\
d alias '${t}' to command '${this.name()}' as already have command '${n}'`)}return e._aliases.push(t),this}aliases(t){return t===void 0?this._aliases:(t.forEach(e=>this.alias(e)),this)}usage(t){if(t===
void 0){if(this._usage)return this._usage;let e=this.registeredArguments.map(i=>te(i));return[].concat(this.options.length||this._helpOption!==null?"[options]":[],this.commands.length?"[command]":[],this.
registeredArguments.length?e:[]).join(" ")}return this._usage=t,this}name(t){return t===void 0?this._name:(this._name=t,this)}helpGroup(t){return t===void 0?this._helpGroupHeading??"":(this._helpGroupHeading=
t,this)}commandsGroup(t){return t===void 0?this._defaultCommandGroup??"":(this._defaultCommandGroup=t,this)}optionsGroup(t){return t===void 0?this._defaultOptionGroup??"":(this._defaultOptionGroup=t,this)}_initOptionGroup(t){
this._defaultOptionGroup&&!t.helpGroupHeading&&t.helpGroup(this._defaultOptionGroup)}_initCommandGroup(t){this._defaultCommandGroup&&!t.helpGroup()&&t.helpGroup(this._defaultCommandGroup)}nameFromFilename(t){
return this._name=w.basename(t,w.extname(t)),this}executableDir(t){return t===void 0?this._executableDir:(this._executableDir=t,this)}helpInformation(t){let e=this.createHelp(),i=this._getOutputContext(
t);e.prepareContext({error:i.error,helpWidth:i.helpWidth,outputHasColors:i.hasColors});let n=e.formatHelp(this,e);return i.hasColors?n:this._outputConfiguration.stripColor(n)}_getOutputContext(t){t=t||
{};let e=!!t.error,i,n,r;return e?(i=o=>this._outputConfiguration.writeErr(o),n=this._outputConfiguration.getErrHasColors(),r=this._outputConfiguration.getErrHelpWidth()):(i=o=>this._outputConfiguration.
writeOut(o),n=this._outputConfiguration.getOutHasColors(),r=this._outputConfiguration.getOutHelpWidth()),{error:e,write:o=>(n||(o=this._outputConfiguration.stripColor(o)),i(o)),hasColors:n,helpWidth:r}}outputHelp(t){
let e;typeof t=="function"&&(e=t,t=void 0);let i=this._getOutputContext(t),n={error:i.error,write:i.write,command:this};this._getCommandAndAncestors().reverse().forEach(s=>s.emit("beforeAllHelp",n)),this.
emit("beforeHelp",n);let r=this.helpInformation({error:i.error});if(e&&(r=e(r),typeof r!="string"&&!Buffer.isBuffer(r)))throw new Error("outputHelp callback must return a string or a Buffer");i.write(
r),this._getHelpOption()?.long&&this.emit(this._getHelpOption().long),this.emit("afterHelp",n),this._getCommandAndAncestors().forEach(s=>s.emit("afterAllHelp",n))}helpOption(t,e){return typeof t=="boo\
lean"?(t?(this._helpOption===null&&(this._helpOption=void 0),this._defaultOptionGroup&&this._initOptionGroup(this._getHelpOption())):this._helpOption=null,this):(this._helpOption=this.createOption(t??
"-h, --help",e??"display help for command"),(t||e)&&this._initOptionGroup(this._helpOption),this)}_getHelpOption(){return this._helpOption===void 0&&this.helpOption(void 0,void 0),this._helpOption}addHelpOption(t){
return this._helpOption=t,this._initOptionGroup(t),this}help(t){this.outputHelp(t);let e=Number(c.exitCode??0);e===0&&t&&typeof t!="function"&&t.error&&(e=1),this._exit(e,"commander.help","(outputHelp\
)")}addHelpText(t,e){let i=["beforeAll","before","after","afterAll"];if(!i.includes(t))throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${i.join("', '")}'`);let n=`${t}Help`;return this.on(n,r=>{let s;typeof e=="function"?s=e({error:r.error,command:r.command}):s=e,s&&r.write(`${s}
`)}),this}_outputHelpIfRequested(t){let e=this._getHelpOption();e&&t.find(n=>e.is(n))&&(this.outputHelp(),this._exit(0,"commander.helpDisplayed","(outputHelp)"))}};function wt(a){return a.map(t=>{if(!t.
startsWith("--inspect"))return t;let e,i="127.0.0.1",n="9229",r;return(r=t.match(/^(--inspect(-brk)?)$/))!==null?e=r[1]:(r=t.match(/^(--inspect(-brk|-port)?)=([^:]+)$/))!==null?(e=r[1],/^\d+$/.test(r[3])?
n=r[3]:i=r[3]):(r=t.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/))!==null&&(e=r[1],i=r[3],n=r[4]),e&&n!=="0"?`${e}=${i}:${parseInt(n)+1}`:t})}function tt(){if(c.env.NO_COLOR||c.env.FORCE_COLOR==="\
0"||c.env.FORCE_COLOR==="false")return!1;if(c.env.FORCE_COLOR||c.env.CLICOLOR_FORCE!==void 0)return!0}et.Command=z;et.useColor=tt});var Et=x(_=>{var{Argument:bt}=D(),{Command:it}=yt(),{CommanderError:re,InvalidArgumentError:At}=H(),{Help:se}=B(),{Option:xt}=X();_.program=new it;_.createCommand=a=>new it(a);_.createOption=(a,t)=>new xt(
a,t);_.createArgument=(a,t)=>new bt(a,t);_.Command=it;_.Option=xt;_.Argument=bt;_.Help=se;_.CommanderError=re;_.InvalidArgumentError=At;_.InvalidOptionArgumentError=At});var vt=Lt(Et(),1),{program:ye,createCommand:be,createArgument:Ae,createOption:xe,CommanderError:nt,InvalidArgumentError:$t,InvalidOptionArgumentError:Ee,Command:Ht,Argument:ve,Option:O,Help:$e}=vt.default;import{join as oe}from"node:path";var f=()=>import("./index.js"),d=a=>console.error(a);function rt(a){if(!/^-?\d+$/.test(a))throw new $t("Give a whole number.");return Number(a)}var y=()=>new O("--jobs <n>","worker proc\
esses (default: one a core)").argParser(rt),st=()=>new O("--decode <mode>","how files become pixels").choices(pt),F=a=>k(a)?oe(a,"results.json"):a;function St(a){a.command("history").description("print the trend across model versions, after recording a run if one is given").argument("[dir]","the history's folder",lt).option("--record <results>",
"add this results.json, or the one in this folder").option("--commit <sha>","the commit to record it under (default: HEAD)").option("--run <id>","the CI run, so that a job that is run again keeps its \
place").option("--json","print the entries as JSON").option("--html <file>","also write the trend as a page of its own").action(async(t,e)=>{if(e.html!==void 0&&!/\.html?$/i.test(e.html))throw new C(`\
Give --html a file name that ends in .html, not ${g(e.html)}.`);let{readHistory:i,readResults:n,recordRun:r,renderTrend:s,renderTrendHtml:o}=await f();if(e.record!==void 0){let u=F(e.record);ut(u);let{
openGit:l}=await import("./chunk-WBLP4JNW.js"),m=e.commit??await(await l(".")).ask(["rev-parse","--verify","HEAD"]);await r(t,await n(u),{commit:m,run:e.run})}let h=at(()=>i(t)),{readEntries:p}=await import("./chunk-JUJNBKHT.js");
process.stdout.write(e.json?`${JSON.stringify(await p(t),null,2)}
`:s(await h())),e.html!==void 0&&(S([[e.html,await o(await h())]]),d(`Wrote ${e.html}`))})}function Tt(a){return a.option("--hasher <name>","a built-in hasher, or one of the spec's (default: pdq, or the spec's only one)").option("--spec <file>","the spec that defines the hasher").addOption(
st()).addOption(y())}function Vt(a){Tt(a.command("hash")).description("print each file's hash and path").argument("<file...>","images").option("--quality","print PDQ's quality, from 0 to 100, between \
the two").action(async(t,e)=>{let{hashImages:i}=await import("./chunk-Z66XEBAO.js"),{formatHash:n}=await import("./chunk-IOH4V65I.js"),r=await i(t,{...e,log:d,inProcess:!0}),s=o=>`${n(o)||
"declined"}${e.quality?`  ${ae(o)}`:""}`;process.stdout.write(r.map((o,h)=>`${s(o)}  ${E(t[h])}
`).join(""))}),Tt(a.command("compare")).description("print the similarity of two images or hex hashes, or a matrix for more").argument("<a>","an image or a hex hash").argument("<b...>","the others").action(
async(t,e,i)=>{let n=[t,...e],{compare:r}=await import("./chunk-C63O5HN3.js"),s=await r(n,{...i,log:d,inProcess:!0});console.log(n.length===2?j(s[0][1]):he(n,s))}),a.command("transform").description(
"apply a transform or a chain to an image, to look at the result").argument("<yaml>","as in a spec, such as '{ rotate: { degrees: 10 } }'").argument("<in>","the image").argument("<out>","the file to w\
rite: .png, .webp, .tiff or .jpg").option("--seed <n>","the spec's seed (default: 0)",rt).addOption(st()).action(async(t,e,i,n)=>{await(await f()).transformImage(t,e,i,{...n,log:d})})}function ae(a){let{
quality:t}=mt(a)[0]??a;if(t!==void 0)return t;throw new C("Only PDQ has a quality. Drop --quality, or use a hasher of type pdq.")}function he(a,t){let e=String(a.length).length,i=(o,h)=>o.padStart(e)+
h.map(p=>p.padStart(9)).join(""),n=a.map((o,h)=>`${h+1}`),s=t.map(o=>o.map(h=>j(h))).map((o,h)=>`${i(n[h],o)}  ${E(a[h])}`);return[i("",n),...s].join(`
`)}import{existsSync as ue}from"node:fs";function kt(a){a.command("import").description("convert a hasher's own files into ones that a spec can name").command("neuralhash").description("convert Apple's NeuralHash to ONNX, and write a spec th\
at runs the study on it").argument("[dir]","the folder with Apple's files (default: the system's, on a Mac)").requiredOption("--out <dir>","the folder for the model, the seed and the spec").option("--\
fixtures <dir>","the images for the spec to run on (default: photos, in the output folder)").action(async(t,e)=>{let i=await(await f()).importNeuralHash({...e,from:t});console.log(`Converted ${g(i.network)}\
 to ${g(i.model)}.
${le(i).join(`
`)}`)})}function le({input:a,output:t,neuralhash:e}){if(!e)return[`It is not NeuralHash: it turns [${a.join(", ")}] into [${t.join(", ")}]. No seed or spec was written.`,"To test it, use `type: onnx`,\
 with the pixel range that its `transform_params` give.","If it is Apple's, it does not belong in a public repository."];let{spec:i,entry:n,fixtures:r,kept:s}=e,o=["The model and the seed are Apple's.\
 They do not belong in a public repository.",...s.map(p=>`${g(p)} was there already, and was left as it is.`),...s.some(p=>p!==i)?["Make sure that git ignores the model and the seed."]:[]];if(s.includes(
i))return[...o,"Its `hashers` need this entry, and it needs `decode: stored`:",`  ${n}`];let h=ue(r)?"Run the study with:":`Put some images in ${g(r)}, and run the study with:`;return[...o,h,`  hashpr\
oof run ${/^[\w./\\:-]+$/.test(i)?i:`"${i}"`}`]}function Pt(a){a.command("init").description("write a first spec, with limits measured on the images and models that are here, and a workflow").argument("[dir]","the folder for the spec, to which the \
other paths are relative",".").option("--fixtures <entry...>","folders or globs of images (default: the folder with the most)").option("--model <file...>","ONNX models (default: those that are found)").
option("--action <uses>","how the workflow names the Action, such as your-org/hashproof@v1").addOption(y()).action(async(t,e)=>{let{init:i}=await f(),n=process.stderr.isTTY?(await import("./chunk-PEG3NUYR.js")).
progressBar():void 0,r=()=>n?.stop(),{written:s,notes:o}=await i({...e,folder:t,log:d,onProgress:n?.update}).finally(r),h=`Next: hashproof run${s[0]===T?"":` ${g(s[0])}`}`;console.log([...s.map(p=>`Wr\
ote ${p}`),...o,h].join(`
`))})}function Dt(a){a.command("preset").description("list the presets, or print one as YAML to copy into a spec").argument("[name]","the preset to print").action(async t=>{let{presetNames:e,presetSummary:i,
presetText:n,unknownPreset:r}=await import("./chunk-B6B3VXV3.js");if(t===void 0){let o=e(),h=Math.max(...o.map(({length:p})=>p));for(let p of o)console.log(`${p.padEnd(h)}  ${i(p)}`);return}let s=n(
t);if(!s)throw new C(r(t));process.stdout.write(s)})}import{dirname as pe,join as me,resolve as It}from"node:path";function Ft(a){a.command("report").description("render a report again from stored results").argument("[results]","a results.json, or the folder that holds one",V).addOption(new O("--format <format>","\
what to render").choices(Object.keys(G)).default("html")).option("--out <file>","where to write (default: report.html beside the results, or stdout for other formats)").option("--spec <file>","the spe\
c whose fixtures give the pictures (default: hashproof.yml)").option("--history <dir>","a history folder, for the trend").option("--no-pictures","leave the pictures out").option("--no-cache","neither \
read nor write the cache").addOption(y()).action(async(t,{format:e,out:i,...n})=>{let{readResults:r}=await f(),s=F(t),o=await r(s),h=i??(e==="html"?me(pe(s),"report.html"):void 0);if(h!==void 0&&It(h)===
It(s))throw new C(`That would overwrite ${g(s)}. Give --out another file.`);if(h!==void 0&&k(h))throw new C(`${g(h)} is a folder. Give --out a file's name.`);let p=h===void 0&&!!process.stdout.isTTY&&
process.stdout.hasColors(),u=await G[e].render(o,{...n,colour:p,log:l=>d(E(l))});if(h===void 0)return void process.stdout.write(u);S([[h,u]]),d(`Wrote ${h}`)})}import{join as ce}from"node:path";var jt=()=>new O("--out <dir>","the folder for the reports").default(V),Wt=()=>new O("--baseline <file>","compare with this results.json, or with a history folder's last passing run"),Gt=()=>new O("--\
accept <kinds>",`do not fail on these: ${ct.join(", ")}`).argParser((a,t=[])=>[...t,a]),Nt=()=>new O("--scores <file>","write every score, all pairs included, as CSV").conflicts("shard");function qt(a,t){
let e=a.command(t);return e.exitOverride(i=>{throw i.exitCode!==0&&ht(e.opts().out),i})}function Rt(a){qt(a,"run").description("run a spec, write the reports and print the verdict").argument("[spec]",
"the spec's file",T).addOption(jt()).option("--against <ref-or-dir>","compare with this commit or folder: with its snapshot, or by running its hashers").addOption(Wt()).addOption(Gt()).addOption(Nt()).
option("--shard <i/n>","measure one part of the images, for `merge` to judge").addOption(new O("--update","write the spec's snapshot").conflicts("shard")).option("--no-setup","skip the spec's `setup` \
in today's tree").option("--private","keep file names and the hashes of single images out of all output").option("--no-private","show them, although the spec says `private: true`").option("--no-pictur\
es","leave the pictures out of report.html").option("--no-cache","neither read nor write the cache").addOption(y()).action(async(t,{shard:e,...i})=>{let{run:n}=await import("./chunk-X6J6DQ3O.js"),
r=process.stderr.isTTY?(await import("./chunk-PEG3NUYR.js")).progressBar():void 0,s={...i,spec:t,log:d,onProgress:r?.update},o=()=>r?.stop();if(e===void 0)return Mt(await n(s).finally(o),i.out);
let{runShard:h,describeShard:p}=await f();console.log(p(await h({...s,shard:e}).finally(o)))}),qt(a,"merge").description("join the shards of a run, judge them, write the reports and print the verdict").
argument("<dir...>","folders that hold the shards, at any depth").addOption(jt()).addOption(Wt()).addOption(Gt()).addOption(Nt()).option("--spec <file>","the spec whose fixtures give the pictures, and\
 open private shards made without a key").option("--no-pictures","leave the pictures out of report.html").addOption(y()).action(async(t,e)=>{let{merge:i}=await f();await Mt(await i(t,{...e,log:d}),e.out)})}
async function Mt(a,t){let{renderTerminal:e}=await import("./chunk-ADKNFCSE.js");process.exitCode=a.status==="pass"?0:1,process.stdout.write(e(a,!!process.stdout.isTTY&&process.stdout.hasColors())),
d(E(`Report: ${ce(t,"report.html")}`))}var b=new Ht("hashproof").description("Regression tests for perceptual image hashes.").version(ot.version).exitOverride().addHelpText("after",`
Exit status: 0 passed, 1 a check failed, 2 the run could not be done.`);Rt(b);Pt(b);Ft(b);Vt(b);kt(b);St(b);Dt(b);process.on("SIGXFSZ",()=>{});process.on("uncaughtException",a=>{a.code!=="EPIPE"&&(console.
error(W(a)),process.exit(2))});try{await b.parseAsync()}catch(a){a instanceof nt||console.error(W(a)),process.exitCode=a instanceof nt&&a.exitCode===0?0:2}

#!/usr/bin/env node
import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as rt}from"./chunk-AB6P3IWY.js";import{a as ot,c as at,d as pt,e as W}from"./chunk-7IRB33JA.js";import{a as lt}from"./chunk-B2UTKUKH.js";import{a as ut}from"./chunk-GUE2GH2J.js";
import{a as S,b as T,c as ht}from"./chunk-IXRFAG7M.js";import{d as V}from"./chunk-KNKA7U5M.js";import{j as E,n as j}from"./chunk-JQVSOES3.js";import{a as O,d as F,h as x}from"./chunk-TVE5SGZT.js";
import{a as $,b as A,d as Mt}from"./chunk-EOWDN356.js";var H=A(N=>{var k=class extends Error{constructor(t,e,i){super(i),Error.captureStackTrace(this,this.constructor),this.name=this.constructor.name,this.code=e,this.exitCode=t,this.nestedError=void 0}},G=class extends k{constructor(t){
super(1,"commander.invalidArgument",t),Error.captureStackTrace(this,this.constructor),this.name=this.constructor.name}};N.CommanderError=k;N.InvalidArgumentError=G});var P=A(M=>{var{InvalidArgumentError:Rt}=H(),q=class{constructor(t,e){switch(this.description=e||"",this.variadic=!1,this.parseArg=void 0,this.defaultValue=void 0,this.defaultValueDescription=void 0,this.
argChoices=void 0,t[0]){case"<":this.required=!0,this._name=t.slice(1,-1);break;case"[":this.required=!1,this._name=t.slice(1,-1);break;default:this.required=!0,this._name=t;break}this._name.endsWith(
"...")&&(this.variadic=!0,this._name=this._name.slice(0,-3))}name(){return this._name}_collectValue(t,e){return e===this.defaultValue||!Array.isArray(e)?[t]:(e.push(t),e)}default(t,e){return this.defaultValue=
t,this.defaultValueDescription=e,this}argParser(t){return this.parseArg=t,this}choices(t){return this.argChoices=t.slice(),this.parseArg=(e,i)=>{if(!this.argChoices.includes(e))throw new Rt(`Allowed c\
hoices are ${this.argChoices.join(", ")}.`);return this.variadic?this._collectValue(e,i):e},this}argRequired(){return this.required=!0,this}argOptional(){return this.required=!1,this}};function Lt(a){
let t=a.name()+(a.variadic===!0?"...":"");return a.required?"<"+t+">":"["+t+"]"}M.Argument=q;M.humanReadableArgName=Lt});var U=A(L=>{var{humanReadableArgName:Ut}=P(),R=class{constructor(){this.helpWidth=void 0,this.minWidthToWrap=40,this.sortSubcommands=!1,this.sortOptions=!1,this.showGlobalOptions=!1}prepareContext(t){
this.helpWidth=this.helpWidth??t.helpWidth??80}visibleCommands(t){let e=t.commands.filter(n=>!n._hidden),i=t._getHelpCommand();return i&&!i._hidden&&e.push(i),this.sortSubcommands&&e.sort((n,s)=>n.name().
localeCompare(s.name())),e}compareOptions(t,e){let i=n=>n.short?n.short.replace(/^-/,""):n.long.replace(/^--/,"");return i(t).localeCompare(i(e))}visibleOptions(t){let e=t.options.filter(n=>!n.hidden),
i=t._getHelpOption();if(i&&!i.hidden){let n=i.short&&t._findOption(i.short),s=i.long&&t._findOption(i.long);!n&&!s?e.push(i):i.long&&!s?e.push(t.createOption(i.long,i.description)):i.short&&!n&&e.push(
t.createOption(i.short,i.description))}return this.sortOptions&&e.sort(this.compareOptions),e}visibleGlobalOptions(t){if(!this.showGlobalOptions)return[];let e=[];for(let i=t.parent;i;i=i.parent){let n=i.
options.filter(s=>!s.hidden);e.push(...n)}return this.sortOptions&&e.sort(this.compareOptions),e}visibleArguments(t){return t._argsDescription&&t.registeredArguments.forEach(e=>{e.description=e.description||
t._argsDescription[e.name()]||""}),t.registeredArguments.find(e=>e.description)?t.registeredArguments:[]}subcommandTerm(t){let e=t.registeredArguments.map(i=>Ut(i)).join(" ");return t._name+(t._aliases[0]?
"|"+t._aliases[0]:"")+(t.options.length?" [options]":"")+(e?" "+e:"")}optionTerm(t){return t.flags}argumentTerm(t){return t.name()}longestSubcommandTermLength(t,e){return e.visibleCommands(t).reduce((i,n)=>Math.
max(i,this.displayWidth(e.styleSubcommandTerm(e.subcommandTerm(n)))),0)}longestOptionTermLength(t,e){return e.visibleOptions(t).reduce((i,n)=>Math.max(i,this.displayWidth(e.styleOptionTerm(e.optionTerm(
n)))),0)}longestGlobalOptionTermLength(t,e){return e.visibleGlobalOptions(t).reduce((i,n)=>Math.max(i,this.displayWidth(e.styleOptionTerm(e.optionTerm(n)))),0)}longestArgumentTermLength(t,e){return e.
visibleArguments(t).reduce((i,n)=>Math.max(i,this.displayWidth(e.styleArgumentTerm(e.argumentTerm(n)))),0)}commandUsage(t){let e=t._name;t._aliases[0]&&(e=e+"|"+t._aliases[0]);let i="";for(let n=t.parent;n;n=
n.parent)i=n.name()+" "+i;return i+e+" "+t.usage()}commandDescription(t){return t.description()}subcommandDescription(t){return t.summary()||t.description()}optionDescription(t){let e=[];if(t.argChoices&&
e.push(`choices: ${t.argChoices.map(i=>JSON.stringify(i)).join(", ")}`),t.defaultValue!==void 0&&(t.required||t.optional||t.isBoolean()&&typeof t.defaultValue=="boolean")&&e.push(`default: ${t.defaultValueDescription||
JSON.stringify(t.defaultValue)}`),t.presetArg!==void 0&&t.optional&&e.push(`preset: ${JSON.stringify(t.presetArg)}`),t.envVar!==void 0&&e.push(`env: ${t.envVar}`),e.length>0){let i=`(${e.join(", ")})`;
return t.description?`${t.description} ${i}`:i}return t.description}argumentDescription(t){let e=[];if(t.argChoices&&e.push(`choices: ${t.argChoices.map(i=>JSON.stringify(i)).join(", ")}`),t.defaultValue!==
void 0&&e.push(`default: ${t.defaultValueDescription||JSON.stringify(t.defaultValue)}`),e.length>0){let i=`(${e.join(", ")})`;return t.description?`${t.description} ${i}`:i}return t.description}formatItemList(t,e,i){
return e.length===0?[]:[i.styleTitle(t),...e,""]}groupItems(t,e,i){let n=new Map;return t.forEach(s=>{let r=i(s);n.has(r)||n.set(r,[])}),e.forEach(s=>{let r=i(s);n.has(r)||n.set(r,[]),n.get(r).push(s)}),
n}formatHelp(t,e){let i=e.padWidth(t,e),n=e.helpWidth??80;function s(l,c){return e.formatItem(l,i,c,e)}let r=[`${e.styleTitle("Usage:")} ${e.styleUsage(e.commandUsage(t))}`,""],o=e.commandDescription(
t);o.length>0&&(r=r.concat([e.boxWrap(e.styleCommandDescription(o),n),""]));let h=e.visibleArguments(t).map(l=>s(e.styleArgumentTerm(e.argumentTerm(l)),e.styleArgumentDescription(e.argumentDescription(
l))));if(r=r.concat(this.formatItemList("Arguments:",h,e)),this.groupItems(t.options,e.visibleOptions(t),l=>l.helpGroupHeading??"Options:").forEach((l,c)=>{let v=l.map(b=>s(e.styleOptionTerm(e.optionTerm(
b)),e.styleOptionDescription(e.optionDescription(b))));r=r.concat(this.formatItemList(c,v,e))}),e.showGlobalOptions){let l=e.visibleGlobalOptions(t).map(c=>s(e.styleOptionTerm(e.optionTerm(c)),e.styleOptionDescription(
e.optionDescription(c))));r=r.concat(this.formatItemList("Global Options:",l,e))}return this.groupItems(t.commands,e.visibleCommands(t),l=>l.helpGroup()||"Commands:").forEach((l,c)=>{let v=l.map(b=>s(
e.styleSubcommandTerm(e.subcommandTerm(b)),e.styleSubcommandDescription(e.subcommandDescription(b))));r=r.concat(this.formatItemList(c,v,e))}),r.join(`
`)}displayWidth(t){return ct(t).length}styleTitle(t){return t}styleUsage(t){return t.split(" ").map(e=>e==="[options]"?this.styleOptionText(e):e==="[command]"?this.styleSubcommandText(e):e[0]==="["||e[0]===
"<"?this.styleArgumentText(e):this.styleCommandText(e)).join(" ")}styleCommandDescription(t){return this.styleDescriptionText(t)}styleOptionDescription(t){return this.styleDescriptionText(t)}styleSubcommandDescription(t){
return this.styleDescriptionText(t)}styleArgumentDescription(t){return this.styleDescriptionText(t)}styleDescriptionText(t){return t}styleOptionTerm(t){return this.styleOptionText(t)}styleSubcommandTerm(t){
return t.split(" ").map(e=>e==="[options]"?this.styleOptionText(e):e[0]==="["||e[0]==="<"?this.styleArgumentText(e):this.styleSubcommandText(e)).join(" ")}styleArgumentTerm(t){return this.styleArgumentText(
t)}styleOptionText(t){return t}styleArgumentText(t){return t}styleSubcommandText(t){return t}styleCommandText(t){return t}padWidth(t,e){return Math.max(e.longestOptionTermLength(t,e),e.longestGlobalOptionTermLength(
t,e),e.longestSubcommandTermLength(t,e),e.longestArgumentTermLength(t,e))}preformatted(t){return/\n[^\S\r\n]/.test(t)}formatItem(t,e,i,n){let r=" ".repeat(2);if(!i)return r+t;let o=t.padEnd(e+t.length-
n.displayWidth(t)),h=2,u=(this.helpWidth??80)-e-h-2,l;return u<this.minWidthToWrap||n.preformatted(i)?l=i:l=n.boxWrap(i,u).replace(/\n/g,`
`+" ".repeat(e+h)),r+o+" ".repeat(h)+l.replace(/\n/g,`
${r}`)}boxWrap(t,e){if(e<this.minWidthToWrap)return t;let i=t.split(/\r\n|\n/),n=/[\s]*[^\s]+/g,s=[];return i.forEach(r=>{let o=r.match(n);if(o===null){s.push("");return}let h=[o.shift()],p=this.displayWidth(
h[0]);o.forEach(u=>{let l=this.displayWidth(u);if(p+l<=e){h.push(u),p+=l;return}s.push(h.join(""));let c=u.trimStart();h=[c],p=this.displayWidth(c)}),s.push(h.join(""))}),s.join(`
`)}};function ct(a){let t=/\x1b\[\d*(;\d*)*m/g;return a.replace(t,"")}L.Help=R;L.stripColor=ct});var K=A(J=>{var{InvalidArgumentError:Bt}=H(),B=class{constructor(t,e){this.flags=t,this.description=e||"",this.required=t.includes("<"),this.optional=t.includes("["),this.variadic=/\w\.\.\.[>\]]$/.test(
t),this.mandatory=!1;let i=Yt(t);this.short=i.shortFlag,this.long=i.longFlag,this.negate=!1,this.long&&(this.negate=this.long.startsWith("--no-")),this.defaultValue=void 0,this.defaultValueDescription=
void 0,this.presetArg=void 0,this.envVar=void 0,this.parseArg=void 0,this.hidden=!1,this.argChoices=void 0,this.conflictsWith=[],this.implied=void 0,this.helpGroupHeading=void 0}default(t,e){return this.
defaultValue=t,this.defaultValueDescription=e,this}preset(t){return this.presetArg=t,this}conflicts(t){return this.conflictsWith=this.conflictsWith.concat(t),this}implies(t){let e=t;return typeof t=="\
string"&&(e={[t]:!0}),this.implied=Object.assign(this.implied||{},e),this}env(t){return this.envVar=t,this}argParser(t){return this.parseArg=t,this}makeOptionMandatory(t=!0){return this.mandatory=!!t,
this}hideHelp(t=!0){return this.hidden=!!t,this}_collectValue(t,e){return e===this.defaultValue||!Array.isArray(e)?[t]:(e.push(t),e)}choices(t){return this.argChoices=t.slice(),this.parseArg=(e,i)=>{if(!this.
argChoices.includes(e))throw new Bt(`Allowed choices are ${this.argChoices.join(", ")}.`);return this.variadic?this._collectValue(e,i):e},this}name(){return this.long?this.long.replace(/^--/,""):this.
short.replace(/^-/,"")}attributeName(){return this.negate?mt(this.name().replace(/^no-/,"")):mt(this.name())}helpGroup(t){return this.helpGroupHeading=t,this}is(t){return this.short===t||this.long===t}isBoolean(){
return!this.required&&!this.optional&&!this.negate}},Y=class{constructor(t){this.positiveOptions=new Map,this.negativeOptions=new Map,this.dualOptions=new Set,t.forEach(e=>{e.negate?this.negativeOptions.
set(e.attributeName(),e):this.positiveOptions.set(e.attributeName(),e)}),this.negativeOptions.forEach((e,i)=>{this.positiveOptions.has(i)&&this.dualOptions.add(i)})}valueFromOption(t,e){let i=e.attributeName();
if(!this.dualOptions.has(i))return!0;let n=this.negativeOptions.get(i).presetArg,s=n!==void 0?n:!1;return e.negate===(s===t)}};function mt(a){return a.split("-").reduce((t,e)=>t+e[0].toUpperCase()+e.slice(
1))}function Yt(a){let t,e,i=/^-[^-]$/,n=/^--[^-]/,s=a.split(/[ |,]+/).concat("guard");if(i.test(s[0])&&(t=s.shift()),n.test(s[0])&&(e=s.shift()),!t&&i.test(s[0])&&(t=s.shift()),!t&&n.test(s[0])&&(t=e,
e=s.shift()),s[0].startsWith("-")){let r=s[0],o=`option creation failed due to '${r}' in option flags '${a}'`;throw/^-[^-][^-]/.test(r)?new Error(`${o}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`):i.test(r)?new Error(`${o}
- too many short flags`):n.test(r)?new Error(`${o}
- too many long flags`):new Error(`${o}
- unrecognised flag format`)}if(t===void 0&&e===void 0)throw new Error(`option creation failed due to no flags found in '${a}'.`);return{shortFlag:t,longFlag:e}}J.Option=B;J.DualOptions=Y});var ft=A(dt=>{function Jt(a,t){if(Math.abs(a.length-t.length)>3)return Math.max(a.length,t.length);let e=[];for(let i=0;i<=a.length;i++)e[i]=[i];for(let i=0;i<=t.length;i++)e[0][i]=i;for(let i=1;i<=t.
length;i++)for(let n=1;n<=a.length;n++){let s=1;a[n-1]===t[i-1]?s=0:s=1,e[n][i]=Math.min(e[n-1][i]+1,e[n][i-1]+1,e[n-1][i-1]+s),n>1&&i>1&&a[n-1]===t[i-2]&&a[n-2]===t[i-1]&&(e[n][i]=Math.min(e[n][i],e[n-
2][i-2]+1))}return e[a.length][t.length]}function Kt(a,t){if(!t||t.length===0)return"";t=Array.from(new Set(t));let e=a.startsWith("--");e&&(a=a.slice(2),t=t.map(r=>r.slice(2)));let i=[],n=3,s=.4;return t.
forEach(r=>{if(r.length<=1)return;let o=Jt(a,r),h=Math.max(a.length,r.length);(h-o)/h>s&&(o<n?(n=o,i=[r]):o===n&&i.push(r))}),i.sort((r,o)=>r.localeCompare(o)),e&&(i=i.map(r=>`--${r}`)),i.length>1?`
(Did you mean one of ${i.join(", ")}?)`:i.length===1?`
(Did you mean ${i[0]}?)`:""}dt.suggestSimilar=Kt});var Ct=A(tt=>{var Xt=$("node:events").EventEmitter,X=$("node:child_process"),C=$("node:path"),D=$("node:fs"),m=$("node:process"),{Argument:Qt,humanReadableArgName:Zt}=P(),{CommanderError:Q}=H(),{Help:zt,
stripColor:te}=U(),{Option:gt,DualOptions:ee}=K(),{suggestSimilar:_t}=ft(),Z=class a extends Xt{constructor(t){super(),this.commands=[],this.options=[],this.parent=null,this._allowUnknownOption=!1,this.
_allowExcessArguments=!1,this.registeredArguments=[],this._args=this.registeredArguments,this.args=[],this.rawArgs=[],this.processedArgs=[],this._scriptPath=null,this._name=t||"",this._optionValues={},
this._optionValueSources={},this._storeOptionsAsProperties=!1,this._actionHandler=null,this._executableHandler=!1,this._executableFile=null,this._executableDir=null,this._defaultCommandName=null,this.
_exitCallback=null,this._aliases=[],this._combineFlagAndOptionalValue=!0,this._description="",this._summary="",this._argsDescription=void 0,this._enablePositionalOptions=!1,this._passThroughOptions=!1,
this._lifeCycleHooks={},this._showHelpAfterError=!1,this._showSuggestionAfterError=!0,this._savedState=null,this._outputConfiguration={writeOut:e=>m.stdout.write(e),writeErr:e=>m.stderr.write(e),outputError:(e,i)=>i(
e),getOutHelpWidth:()=>m.stdout.isTTY?m.stdout.columns:void 0,getErrHelpWidth:()=>m.stderr.isTTY?m.stderr.columns:void 0,getOutHasColors:()=>z()??(m.stdout.isTTY&&m.stdout.hasColors?.()),getErrHasColors:()=>z()??
(m.stderr.isTTY&&m.stderr.hasColors?.()),stripColor:e=>te(e)},this._hidden=!1,this._helpOption=void 0,this._addImplicitHelpCommand=void 0,this._helpCommand=void 0,this._helpConfiguration={},this._helpGroupHeading=
void 0,this._defaultCommandGroup=void 0,this._defaultOptionGroup=void 0}copyInheritedSettings(t){return this._outputConfiguration=t._outputConfiguration,this._helpOption=t._helpOption,this._helpCommand=
t._helpCommand,this._helpConfiguration=t._helpConfiguration,this._exitCallback=t._exitCallback,this._storeOptionsAsProperties=t._storeOptionsAsProperties,this._combineFlagAndOptionalValue=t._combineFlagAndOptionalValue,
this._allowExcessArguments=t._allowExcessArguments,this._enablePositionalOptions=t._enablePositionalOptions,this._showHelpAfterError=t._showHelpAfterError,this._showSuggestionAfterError=t._showSuggestionAfterError,
this}_getCommandAndAncestors(){let t=[];for(let e=this;e;e=e.parent)t.push(e);return t}command(t,e,i){let n=e,s=i;typeof n=="object"&&n!==null&&(s=n,n=null),s=s||{};let[,r,o]=t.match(/([^ ]+) *(.*)/),
h=this.createCommand(r);return n&&(h.description(n),h._executableHandler=!0),s.isDefault&&(this._defaultCommandName=h._name),h._hidden=!!(s.noHelp||s.hidden),h._executableFile=s.executableFile||null,o&&
h.arguments(o),this._registerCommand(h),h.parent=this,h.copyInheritedSettings(this),n?this:h}createCommand(t){return new a(t)}createHelp(){return Object.assign(new zt,this.configureHelp())}configureHelp(t){
return t===void 0?this._helpConfiguration:(this._helpConfiguration=t,this)}configureOutput(t){return t===void 0?this._outputConfiguration:(this._outputConfiguration={...this._outputConfiguration,...t},
this)}showHelpAfterError(t=!0){return typeof t!="string"&&(t=!!t),this._showHelpAfterError=t,this}showSuggestionAfterError(t=!0){return this._showSuggestionAfterError=!!t,this}addCommand(t,e){if(!t._name)
throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);return e=e||{},e.isDefault&&(this._defaultCommandName=t._name),(e.noHelp||e.hidden)&&(t._hidden=!0),this._registerCommand(t),t.parent=this,
t._checkForBrokenPassThrough(),this}createArgument(t,e){return new Qt(t,e)}argument(t,e,i,n){let s=this.createArgument(t,e);return typeof i=="function"?s.default(n).argParser(i):s.default(i),this.addArgument(
s),this}arguments(t){return t.trim().split(/ +/).forEach(e=>{this.argument(e)}),this}addArgument(t){let e=this.registeredArguments.slice(-1)[0];if(e?.variadic)throw new Error(`only the last argument c\
an be variadic '${e.name()}'`);if(t.required&&t.defaultValue!==void 0&&t.parseArg===void 0)throw new Error(`a default value for a required argument is never used: '${t.name()}'`);return this.registeredArguments.
push(t),this}helpCommand(t,e){if(typeof t=="boolean")return this._addImplicitHelpCommand=t,t&&this._defaultCommandGroup&&this._initCommandGroup(this._getHelpCommand()),this;let i=t??"help [command]",[
,n,s]=i.match(/([^ ]+) *(.*)/),r=e??"display help for command",o=this.createCommand(n);return o.helpOption(!1),s&&o.arguments(s),r&&o.description(r),this._addImplicitHelpCommand=!0,this._helpCommand=o,
(t||e)&&this._initCommandGroup(o),this}addHelpCommand(t,e){return typeof t!="object"?(this.helpCommand(t,e),this):(this._addImplicitHelpCommand=!0,this._helpCommand=t,this._initCommandGroup(t),this)}_getHelpCommand(){
return this._addImplicitHelpCommand??(this.commands.length&&!this._actionHandler&&!this._findCommand("help"))?(this._helpCommand===void 0&&this.helpCommand(void 0,void 0),this._helpCommand):null}hook(t,e){
let i=["preSubcommand","preAction","postAction"];if(!i.includes(t))throw new Error(`Unexpected value for event passed to hook : '${t}'.
Expecting one of '${i.join("', '")}'`);return this._lifeCycleHooks[t]?this._lifeCycleHooks[t].push(e):this._lifeCycleHooks[t]=[e],this}exitOverride(t){return t?this._exitCallback=t:this._exitCallback=
e=>{if(e.code!=="commander.executeSubCommandAsync")throw e},this}_exit(t,e,i){this._exitCallback&&this._exitCallback(new Q(t,e,i)),m.exit(t)}action(t){let e=i=>{let n=this.registeredArguments.length,s=i.
slice(0,n);return this._storeOptionsAsProperties?s[n]=this:s[n]=this.opts(),s.push(this),t.apply(this,s)};return this._actionHandler=e,this}createOption(t,e){return new gt(t,e)}_callParseArg(t,e,i,n){
try{return t.parseArg(e,i)}catch(s){if(s.code==="commander.invalidArgument"){let r=`${n} ${s.message}`;this.error(r,{exitCode:s.exitCode,code:s.code})}throw s}}_registerOption(t){let e=t.short&&this._findOption(
t.short)||t.long&&this._findOption(t.long);if(e){let i=t.long&&this._findOption(t.long)?t.long:t.short;throw new Error(`Cannot add option '${t.flags}'${this._name&&` to command '${this._name}'`} due t\
o conflicting flag '${i}'
-  already used by option '${e.flags}'`)}this._initOptionGroup(t),this.options.push(t)}_registerCommand(t){let e=n=>[n.name()].concat(n.aliases()),i=e(t).find(n=>this._findCommand(n));if(i){let n=e(this.
_findCommand(i)).join("|"),s=e(t).join("|");throw new Error(`cannot add command '${s}' as already have command '${n}'`)}this._initCommandGroup(t),this.commands.push(t)}addOption(t){this._registerOption(
t);let e=t.name(),i=t.attributeName();if(t.negate){let s=t.long.replace(/^--no-/,"--");this._findOption(s)||this.setOptionValueWithSource(i,t.defaultValue===void 0?!0:t.defaultValue,"default")}else t.
defaultValue!==void 0&&this.setOptionValueWithSource(i,t.defaultValue,"default");let n=(s,r,o)=>{s==null&&t.presetArg!==void 0&&(s=t.presetArg);let h=this.getOptionValue(i);s!==null&&t.parseArg?s=this.
_callParseArg(t,s,h,r):s!==null&&t.variadic&&(s=t._collectValue(s,h)),s==null&&(t.negate?s=!1:t.isBoolean()||t.optional?s=!0:s=""),this.setOptionValueWithSource(i,s,o)};return this.on("option:"+e,s=>{
let r=`error: option '${t.flags}' argument '${s}' is invalid.`;n(s,r,"cli")}),t.envVar&&this.on("optionEnv:"+e,s=>{let r=`error: option '${t.flags}' value '${s}' from env '${t.envVar}' is invalid.`;n(
s,r,"env")}),this}_optionEx(t,e,i,n,s){if(typeof e=="object"&&e instanceof gt)throw new Error("To add an Option object use addOption() instead of option() or requiredOption()");let r=this.createOption(
e,i);if(r.makeOptionMandatory(!!t.mandatory),typeof n=="function")r.default(s).argParser(n);else if(n instanceof RegExp){let o=n;n=(h,p)=>{let u=o.exec(h);return u?u[0]:p},r.default(s).argParser(n)}else
r.default(n);return this.addOption(r)}option(t,e,i,n){return this._optionEx({},t,e,i,n)}requiredOption(t,e,i,n){return this._optionEx({mandatory:!0},t,e,i,n)}combineFlagAndOptionalValue(t=!0){return this.
_combineFlagAndOptionalValue=!!t,this}allowUnknownOption(t=!0){return this._allowUnknownOption=!!t,this}allowExcessArguments(t=!0){return this._allowExcessArguments=!!t,this}enablePositionalOptions(t=!0){
return this._enablePositionalOptions=!!t,this}passThroughOptions(t=!0){return this._passThroughOptions=!!t,this._checkForBrokenPassThrough(),this}_checkForBrokenPassThrough(){if(this.parent&&this._passThroughOptions&&
!this.parent._enablePositionalOptions)throw new Error(`passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`)}storeOptionsAsProperties(t=!0){
if(this.options.length)throw new Error("call .storeOptionsAsProperties() before adding options");if(Object.keys(this._optionValues).length)throw new Error("call .storeOptionsAsProperties() before sett\
ing option values");return this._storeOptionsAsProperties=!!t,this}getOptionValue(t){return this._storeOptionsAsProperties?this[t]:this._optionValues[t]}setOptionValue(t,e){return this.setOptionValueWithSource(
t,e,void 0)}setOptionValueWithSource(t,e,i){return this._storeOptionsAsProperties?this[t]=e:this._optionValues[t]=e,this._optionValueSources[t]=i,this}getOptionValueSource(t){return this._optionValueSources[t]}getOptionValueSourceWithGlobals(t){
let e;return this._getCommandAndAncestors().forEach(i=>{i.getOptionValueSource(t)!==void 0&&(e=i.getOptionValueSource(t))}),e}_prepareUserArgs(t,e){if(t!==void 0&&!Array.isArray(t))throw new Error("fi\
rst parameter to parse must be array or undefined");if(e=e||{},t===void 0&&e.from===void 0){m.versions?.electron&&(e.from="electron");let n=m.execArgv??[];(n.includes("-e")||n.includes("--eval")||n.includes(
"-p")||n.includes("--print"))&&(e.from="eval")}t===void 0&&(t=m.argv),this.rawArgs=t.slice();let i;switch(e.from){case void 0:case"node":this._scriptPath=t[1],i=t.slice(2);break;case"electron":m.defaultApp?
(this._scriptPath=t[1],i=t.slice(2)):i=t.slice(1);break;case"user":i=t.slice(0);break;case"eval":i=t.slice(1);break;default:throw new Error(`unexpected parse option { from: '${e.from}' }`)}return!this.
_name&&this._scriptPath&&this.nameFromFilename(this._scriptPath),this._name=this._name||"program",i}parse(t,e){this._prepareForParse();let i=this._prepareUserArgs(t,e);return this._parseCommand([],i),
this}async parseAsync(t,e){this._prepareForParse();let i=this._prepareUserArgs(t,e);return await this._parseCommand([],i),this}_prepareForParse(){this._savedState===null?this.saveStateBeforeParse():this.
restoreStateBeforeParse()}saveStateBeforeParse(){this._savedState={_name:this._name,_optionValues:{...this._optionValues},_optionValueSources:{...this._optionValueSources}}}restoreStateBeforeParse(){if(this.
_storeOptionsAsProperties)throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);this._name=this._savedState._name,this._scriptPath=null,this.rawArgs=[],this._optionValues={...this._savedState.
_optionValues},this._optionValueSources={...this._savedState._optionValueSources},this.args=[],this.processedArgs=[]}_checkForMissingExecutable(t,e,i){if(D.existsSync(t))return;let n=e?`searched for l\
ocal subcommand relative to directory '${e}'`:"no directory for search for local subcommand, use .executableDir() to supply a custom directory",s=`'${t}' does not exist
 - if '${i}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${n}`;throw new Error(s)}_executeSubCommand(t,e){e=e.slice();let i=!1,n=[".js",".ts",".tsx",".mjs",".cjs"];function s(u,l){let c=C.resolve(u,l);if(D.existsSync(c))return c;if(n.includes(C.extname(l)))
return;let v=n.find(b=>D.existsSync(`${c}${b}`));if(v)return`${c}${v}`}this._checkForMissingMandatoryOptions(),this._checkForConflictingOptions();let r=t._executableFile||`${this._name}-${t._name}`,o=this.
_executableDir||"";if(this._scriptPath){let u;try{u=D.realpathSync(this._scriptPath)}catch{u=this._scriptPath}o=C.resolve(C.dirname(u),o)}if(o){let u=s(o,r);if(!u&&!t._executableFile&&this._scriptPath){
let l=C.basename(this._scriptPath,C.extname(this._scriptPath));l!==this._name&&(u=s(o,`${l}-${t._name}`))}r=u||r}i=n.includes(C.extname(r));let h;m.platform!=="win32"?i?(e.unshift(r),e=Ot(m.execArgv).
concat(e),h=X.spawn(m.argv[0],e,{stdio:"inherit"})):h=X.spawn(r,e,{stdio:"inherit"}):(this._checkForMissingExecutable(r,o,t._name),e.unshift(r),e=Ot(m.execArgv).concat(e),h=X.spawn(m.execPath,e,{stdio:"\
inherit"})),h.killed||["SIGUSR1","SIGUSR2","SIGTERM","SIGINT","SIGHUP"].forEach(l=>{m.on(l,()=>{h.killed===!1&&h.exitCode===null&&h.kill(l)})});let p=this._exitCallback;h.on("close",u=>{u=u??1,p?p(new Q(
u,"commander.executeSubCommandAsync","(close)")):m.exit(u)}),h.on("error",u=>{if(u.code==="ENOENT")this._checkForMissingExecutable(r,o,t._name);else if(u.code==="EACCES")throw new Error(`'${r}' not ex\
ecutable`);if(!p)m.exit(1);else{let l=new Q(1,"commander.executeSubCommandAsync","(error)");l.nestedError=u,p(l)}}),this.runningCommand=h}_dispatchSubcommand(t,e,i){let n=this._findCommand(t);n||this.
help({error:!0}),n._prepareForParse();let s;return s=this._chainOrCallSubCommandHook(s,n,"preSubcommand"),s=this._chainOrCall(s,()=>{if(n._executableHandler)this._executeSubCommand(n,e.concat(i));else
return n._parseCommand(e,i)}),s}_dispatchHelpCommand(t){t||this.help();let e=this._findCommand(t);return e&&!e._executableHandler&&e.help(),this._dispatchSubcommand(t,[],[this._getHelpOption()?.long??
this._getHelpOption()?.short??"--help"])}_checkNumberOfArguments(){this.registeredArguments.forEach((t,e)=>{t.required&&this.args[e]==null&&this.missingArgument(t.name())}),!(this.registeredArguments.
length>0&&this.registeredArguments[this.registeredArguments.length-1].variadic)&&this.args.length>this.registeredArguments.length&&this._excessArguments(this.args)}_processArguments(){let t=(i,n,s)=>{
let r=n;if(n!==null&&i.parseArg){let o=`error: command-argument value '${n}' is invalid for argument '${i.name()}'.`;r=this._callParseArg(i,n,s,o)}return r};this._checkNumberOfArguments();let e=[];this.
registeredArguments.forEach((i,n)=>{let s=i.defaultValue;i.variadic?n<this.args.length?(s=this.args.slice(n),i.parseArg&&(s=s.reduce((r,o)=>t(i,o,r),i.defaultValue))):s===void 0&&(s=[]):n<this.args.length&&
(s=this.args[n],i.parseArg&&(s=t(i,s,i.defaultValue))),e[n]=s}),this.processedArgs=e}_chainOrCall(t,e){return t?.then&&typeof t.then=="function"?t.then(()=>e()):e()}_chainOrCallHooks(t,e){let i=t,n=[];
return this._getCommandAndAncestors().reverse().filter(s=>s._lifeCycleHooks[e]!==void 0).forEach(s=>{s._lifeCycleHooks[e].forEach(r=>{n.push({hookedCommand:s,callback:r})})}),e==="postAction"&&n.reverse(),
n.forEach(s=>{i=this._chainOrCall(i,()=>s.callback(s.hookedCommand,this))}),i}_chainOrCallSubCommandHook(t,e,i){let n=t;return this._lifeCycleHooks[i]!==void 0&&this._lifeCycleHooks[i].forEach(s=>{n=this.
_chainOrCall(n,()=>s(this,e))}),n}_parseCommand(t,e){let i=this.parseOptions(e);if(this._parseOptionsEnv(),this._parseOptionsImplied(),t=t.concat(i.operands),e=i.unknown,this.args=t.concat(e),t&&this.
_findCommand(t[0]))return this._dispatchSubcommand(t[0],t.slice(1),e);if(this._getHelpCommand()&&t[0]===this._getHelpCommand().name())return this._dispatchHelpCommand(t[1]);if(this._defaultCommandName)
return this._outputHelpIfRequested(e),this._dispatchSubcommand(this._defaultCommandName,t,e);this.commands.length&&this.args.length===0&&!this._actionHandler&&!this._defaultCommandName&&this.help({error:!0}),
this._outputHelpIfRequested(i.unknown),this._checkForMissingMandatoryOptions(),this._checkForConflictingOptions();let n=()=>{i.unknown.length>0&&this.unknownOption(i.unknown[0])},s=`command:${this.name()}`;
if(this._actionHandler){n(),this._processArguments();let r;return r=this._chainOrCallHooks(r,"preAction"),r=this._chainOrCall(r,()=>this._actionHandler(this.processedArgs)),this.parent&&(r=this._chainOrCall(
r,()=>{this.parent.emit(s,t,e)})),r=this._chainOrCallHooks(r,"postAction"),r}if(this.parent?.listenerCount(s))n(),this._processArguments(),this.parent.emit(s,t,e);else if(t.length){if(this._findCommand(
"*"))return this._dispatchSubcommand("*",t,e);this.listenerCount("command:*")?this.emit("command:*",t,e):this.commands.length?this.unknownCommand():(n(),this._processArguments())}else this.commands.length?
(n(),this.help({error:!0})):(n(),this._processArguments())}_findCommand(t){if(t)return this.commands.find(e=>e._name===t||e._aliases.includes(t))}_findOption(t){return this.options.find(e=>e.is(t))}_checkForMissingMandatoryOptions(){
this._getCommandAndAncestors().forEach(t=>{t.options.forEach(e=>{e.mandatory&&t.getOptionValue(e.attributeName())===void 0&&t.missingMandatoryOptionValue(e)})})}_checkForConflictingLocalOptions(){let t=this.
options.filter(i=>{let n=i.attributeName();return this.getOptionValue(n)===void 0?!1:this.getOptionValueSource(n)!=="default"});t.filter(i=>i.conflictsWith.length>0).forEach(i=>{let n=t.find(s=>i.conflictsWith.
includes(s.attributeName()));n&&this._conflictingOption(i,n)})}_checkForConflictingOptions(){this._getCommandAndAncestors().forEach(t=>{t._checkForConflictingLocalOptions()})}parseOptions(t){let e=[],
i=[],n=e;function s(u){return u.length>1&&u[0]==="-"}let r=u=>/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(u)?!this._getCommandAndAncestors().some(l=>l.options.map(c=>c.short).some(c=>/^-\d$/.test(c))):!1,o=null,
h=null,p=0;for(;p<t.length||h;){let u=h??t[p++];if(h=null,u==="--"){n===i&&n.push(u),n.push(...t.slice(p));break}if(o&&(!s(u)||r(u))){this.emit(`option:${o.name()}`,u);continue}if(o=null,s(u)){let l=this.
_findOption(u);if(l){if(l.required){let c=t[p++];c===void 0&&this.optionMissingArgument(l),this.emit(`option:${l.name()}`,c)}else if(l.optional){let c=null;p<t.length&&(!s(t[p])||r(t[p]))&&(c=t[p++]),
this.emit(`option:${l.name()}`,c)}else this.emit(`option:${l.name()}`);o=l.variadic?l:null;continue}}if(u.length>2&&u[0]==="-"&&u[1]!=="-"){let l=this._findOption(`-${u[1]}`);if(l){l.required||l.optional&&
this._combineFlagAndOptionalValue?this.emit(`option:${l.name()}`,u.slice(2)):(this.emit(`option:${l.name()}`),h=`-${u.slice(2)}`);continue}}if(/^--[^=]+=/.test(u)){let l=u.indexOf("="),c=this._findOption(
u.slice(0,l));if(c&&(c.required||c.optional)){this.emit(`option:${c.name()}`,u.slice(l+1));continue}}if(n===e&&s(u)&&!(this.commands.length===0&&r(u))&&(n=i),(this._enablePositionalOptions||this._passThroughOptions)&&
e.length===0&&i.length===0){if(this._findCommand(u)){e.push(u),i.push(...t.slice(p));break}else if(this._getHelpCommand()&&u===this._getHelpCommand().name()){e.push(u,...t.slice(p));break}else if(this.
_defaultCommandName){i.push(u,...t.slice(p));break}}if(this._passThroughOptions){n.push(u,...t.slice(p));break}n.push(u)}return{operands:e,unknown:i}}opts(){if(this._storeOptionsAsProperties){let t={},
e=this.options.length;for(let i=0;i<e;i++){let n=this.options[i].attributeName();t[n]=n===this._versionOptionName?this._version:this[n]}return t}return this._optionValues}optsWithGlobals(){return this.
_getCommandAndAncestors().reduce((t,e)=>Object.assign(t,e.opts()),{})}error(t,e){this._outputConfiguration.outputError(`${t}
`,this._outputConfiguration.writeErr),typeof this._showHelpAfterError=="string"?this._outputConfiguration.writeErr(`${this._showHelpAfterError}
`):this._showHelpAfterError&&(this._outputConfiguration.writeErr(`
`),this.outputHelp({error:!0}));let i=e||{},n=i.exitCode||1,s=i.code||"commander.error";this._exit(n,s,t)}_parseOptionsEnv(){this.options.forEach(t=>{if(t.envVar&&t.envVar in m.env){let e=t.attributeName();
(this.getOptionValue(e)===void 0||["default","config","env"].includes(this.getOptionValueSource(e)))&&(t.required||t.optional?this.emit(`optionEnv:${t.name()}`,m.env[t.envVar]):this.emit(`optionEnv:${t.
name()}`))}})}_parseOptionsImplied(){let t=new ee(this.options),e=i=>this.getOptionValue(i)!==void 0&&!["default","implied"].includes(this.getOptionValueSource(i));this.options.filter(i=>i.implied!==void 0&&
e(i.attributeName())&&t.valueFromOption(this.getOptionValue(i.attributeName()),i)).forEach(i=>{Object.keys(i.implied).filter(n=>!e(n)).forEach(n=>{this.setOptionValueWithSource(n,i.implied[n],"implied")})})}missingArgument(t){
let e=`error: missing required argument '${t}'`;this.error(e,{code:"commander.missingArgument"})}optionMissingArgument(t){let e=`error: option '${t.flags}' argument missing`;this.error(e,{code:"comman\
der.optionMissingArgument"})}missingMandatoryOptionValue(t){let e=`error: required option '${t.flags}' not specified`;this.error(e,{code:"commander.missingMandatoryOptionValue"})}_conflictingOption(t,e){
let i=r=>{let o=r.attributeName(),h=this.getOptionValue(o),p=this.options.find(l=>l.negate&&o===l.attributeName()),u=this.options.find(l=>!l.negate&&o===l.attributeName());return p&&(p.presetArg===void 0&&
h===!1||p.presetArg!==void 0&&h===p.presetArg)?p:u||r},n=r=>{let o=i(r),h=o.attributeName();return this.getOptionValueSource(h)==="env"?`environment variable '${o.envVar}'`:`option '${o.flags}'`},s=`e\
rror: ${n(t)} cannot be used with ${n(e)}`;this.error(s,{code:"commander.conflictingOption"})}unknownOption(t){if(this._allowUnknownOption)return;let e="";if(t.startsWith("--")&&this._showSuggestionAfterError){
let n=[],s=this;do{let r=s.createHelp().visibleOptions(s).filter(o=>o.long).map(o=>o.long);n=n.concat(r),s=s.parent}while(s&&!s._enablePositionalOptions);e=_t(t,n)}let i=`error: unknown option '${t}'${e}`;
this.error(i,{code:"commander.unknownOption"})}_excessArguments(t){if(this._allowExcessArguments)return;let e=this.registeredArguments.length,i=e===1?"":"s",s=`error: too many arguments${this.parent?`\
 for '${this.name()}'`:""}. Expected ${e} argument${i} but got ${t.length}.`;this.error(s,{code:"commander.excessArguments"})}unknownCommand(){let t=this.args[0],e="";if(this._showSuggestionAfterError){
let n=[];this.createHelp().visibleCommands(this).forEach(s=>{n.push(s.name()),s.alias()&&n.push(s.alias())}),e=_t(t,n)}let i=`error: unknown command '${t}'${e}`;this.error(i,{code:"commander.unknownCo\
mmand"})}version(t,e,i){if(t===void 0)return this._version;this._version=t,e=e||"-V, --version",i=i||"output the version number";let n=this.createOption(e,i);return this._versionOptionName=n.attributeName(),
this._registerOption(n),this.on("option:"+n.name(),()=>{this._outputConfiguration.writeOut(`${t}
`),this._exit(0,"commander.version",t)}),this}description(t,e){return t===void 0&&e===void 0?this._description:(this._description=t,e&&(this._argsDescription=e),this)}summary(t){return t===void 0?this.
_summary:(this._summary=t,this)}alias(t){if(t===void 0)return this._aliases[0];let e=this;if(this.commands.length!==0&&this.commands[this.commands.length-1]._executableHandler&&(e=this.commands[this.commands.
length-1]),t===e._name)throw new Error("Command alias can't be the same as its name");let i=this.parent?._findCommand(t);if(i){let n=[i.name()].concat(i.aliases()).join("|");throw new Error(`cannot ad\
d alias '${t}' to command '${this.name()}' as already have command '${n}'`)}return e._aliases.push(t),this}aliases(t){return t===void 0?this._aliases:(t.forEach(e=>this.alias(e)),this)}usage(t){if(t===
void 0){if(this._usage)return this._usage;let e=this.registeredArguments.map(i=>Zt(i));return[].concat(this.options.length||this._helpOption!==null?"[options]":[],this.commands.length?"[command]":[],this.
registeredArguments.length?e:[]).join(" ")}return this._usage=t,this}name(t){return t===void 0?this._name:(this._name=t,this)}helpGroup(t){return t===void 0?this._helpGroupHeading??"":(this._helpGroupHeading=
t,this)}commandsGroup(t){return t===void 0?this._defaultCommandGroup??"":(this._defaultCommandGroup=t,this)}optionsGroup(t){return t===void 0?this._defaultOptionGroup??"":(this._defaultOptionGroup=t,this)}_initOptionGroup(t){
this._defaultOptionGroup&&!t.helpGroupHeading&&t.helpGroup(this._defaultOptionGroup)}_initCommandGroup(t){this._defaultCommandGroup&&!t.helpGroup()&&t.helpGroup(this._defaultCommandGroup)}nameFromFilename(t){
return this._name=C.basename(t,C.extname(t)),this}executableDir(t){return t===void 0?this._executableDir:(this._executableDir=t,this)}helpInformation(t){let e=this.createHelp(),i=this._getOutputContext(
t);e.prepareContext({error:i.error,helpWidth:i.helpWidth,outputHasColors:i.hasColors});let n=e.formatHelp(this,e);return i.hasColors?n:this._outputConfiguration.stripColor(n)}_getOutputContext(t){t=t||
{};let e=!!t.error,i,n,s;return e?(i=o=>this._outputConfiguration.writeErr(o),n=this._outputConfiguration.getErrHasColors(),s=this._outputConfiguration.getErrHelpWidth()):(i=o=>this._outputConfiguration.
writeOut(o),n=this._outputConfiguration.getOutHasColors(),s=this._outputConfiguration.getOutHelpWidth()),{error:e,write:o=>(n||(o=this._outputConfiguration.stripColor(o)),i(o)),hasColors:n,helpWidth:s}}outputHelp(t){
let e;typeof t=="function"&&(e=t,t=void 0);let i=this._getOutputContext(t),n={error:i.error,write:i.write,command:this};this._getCommandAndAncestors().reverse().forEach(r=>r.emit("beforeAllHelp",n)),this.
emit("beforeHelp",n);let s=this.helpInformation({error:i.error});if(e&&(s=e(s),typeof s!="string"&&!Buffer.isBuffer(s)))throw new Error("outputHelp callback must return a string or a Buffer");i.write(
s),this._getHelpOption()?.long&&this.emit(this._getHelpOption().long),this.emit("afterHelp",n),this._getCommandAndAncestors().forEach(r=>r.emit("afterAllHelp",n))}helpOption(t,e){return typeof t=="boo\
lean"?(t?(this._helpOption===null&&(this._helpOption=void 0),this._defaultOptionGroup&&this._initOptionGroup(this._getHelpOption())):this._helpOption=null,this):(this._helpOption=this.createOption(t??
"-h, --help",e??"display help for command"),(t||e)&&this._initOptionGroup(this._helpOption),this)}_getHelpOption(){return this._helpOption===void 0&&this.helpOption(void 0,void 0),this._helpOption}addHelpOption(t){
return this._helpOption=t,this._initOptionGroup(t),this}help(t){this.outputHelp(t);let e=Number(m.exitCode??0);e===0&&t&&typeof t!="function"&&t.error&&(e=1),this._exit(e,"commander.help","(outputHelp\
)")}addHelpText(t,e){let i=["beforeAll","before","after","afterAll"];if(!i.includes(t))throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${i.join("', '")}'`);let n=`${t}Help`;return this.on(n,s=>{let r;typeof e=="function"?r=e({error:s.error,command:s.command}):r=e,r&&s.write(`${r}
`)}),this}_outputHelpIfRequested(t){let e=this._getHelpOption();e&&t.find(n=>e.is(n))&&(this.outputHelp(),this._exit(0,"commander.helpDisplayed","(outputHelp)"))}};function Ot(a){return a.map(t=>{if(!t.
startsWith("--inspect"))return t;let e,i="127.0.0.1",n="9229",s;return(s=t.match(/^(--inspect(-brk)?)$/))!==null?e=s[1]:(s=t.match(/^(--inspect(-brk|-port)?)=([^:]+)$/))!==null?(e=s[1],/^\d+$/.test(s[3])?
n=s[3]:i=s[3]):(s=t.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/))!==null&&(e=s[1],i=s[3],n=s[4]),e&&n!=="0"?`${e}=${i}:${parseInt(n)+1}`:t})}function z(){if(m.env.NO_COLOR||m.env.FORCE_COLOR==="0"||
m.env.FORCE_COLOR==="false")return!1;if(m.env.FORCE_COLOR||m.env.CLICOLOR_FORCE!==void 0)return!0}tt.Command=Z;tt.useColor=z});var At=A(g=>{var{Argument:wt}=P(),{Command:et}=Ct(),{CommanderError:ie,InvalidArgumentError:yt}=H(),{Help:ne}=U(),{Option:bt}=K();g.program=new et;g.createCommand=a=>new et(a);g.createOption=(a,t)=>new bt(
a,t);g.createArgument=(a,t)=>new wt(a,t);g.Command=et;g.Option=bt;g.Argument=wt;g.Help=ne;g.CommanderError=ie;g.InvalidArgumentError=yt;g.InvalidOptionArgumentError=yt});var xt=Mt(At(),1),{program:Ce,createCommand:we,createArgument:ye,createOption:be,CommanderError:it,InvalidArgumentError:Et,InvalidOptionArgumentError:Ae,Command:vt,Argument:xe,Option:_,Help:Ee}=xt.default;import{join as se}from"node:path";var d=()=>import("./index.js"),f=a=>console.error(a);function nt(a){if(!/^-?\d+$/.test(a))throw new Et("Give a whole number.");return Number(a)}var w=()=>new _("--jobs <n>","worker proc\
esses (default: one a core)").argParser(nt),st=()=>new _("--decode <mode>","how files become pixels").choices(ut),I=a=>V(a)?se(a,"results.json"):a;function $t(a){a.command("history").description("print the trend across model versions, after recording a run if one is given").argument("[dir]","the history's folder",ht).option("--record <results>",
"add this results.json, or the one in this folder").option("--commit <sha>","the commit to record it under (default: HEAD)").option("--run <id>","the CI run, so that a job that is run again keeps its \
place").option("--json","print the entries as JSON").action(async(t,e)=>{let{readHistory:i,readResults:n,recordRun:s,renderTrend:r}=await d();if(e.record!==void 0){let h=I(e.record);at(h);let{openGit:p}=await import("./chunk-D4BOW7YI.js"),
u=e.commit??await(await p(".")).ask(["rev-parse","--verify","HEAD"]);await s(t,await n(h),{commit:u,run:e.run})}let o=await i(t);process.stdout.write(e.json?`${JSON.stringify(o,null,2)}
`:r(o))})}function Ht(a){return a.option("--hasher <name>","a built-in hasher, or one of the spec's (default: pdq, or the spec's only one)").option("--spec <file>","the spec that defines the hasher").addOption(
st()).addOption(w())}function St(a){Ht(a.command("hash")).description("print each file's hash and path").argument("<file...>","images").option("--quality","print PDQ's quality, from 0 to 100, between \
the two").action(async(t,e)=>{let{hashImages:i}=await import("./chunk-7ZFS7EER.js"),{formatHash:n}=await import("./chunk-UFJ3UXGE.js"),s=await i(t,{...e,log:f,inProcess:!0}),r=o=>e.quality?
`${n(o)}  ${re(o)}`:n(o);process.stdout.write(s.map((o,h)=>`${r(o)}  ${x(t[h])}
`).join(""))}),Ht(a.command("compare")).description("print the similarity of two images or hex hashes, or a matrix for more").argument("<a>","an image or a hex hash").argument("<b...>","the others").action(
async(t,e,i)=>{let n=[t,...e],{compare:s}=await import("./chunk-DV2FHKHE.js"),r=await s(n,{...i,log:f,inProcess:!0});console.log(n.length===2?F(r[0][1]):oe(n,r))}),a.command("transform").description(
"apply a transform or a chain to an image, to look at the result").argument("<yaml>","as in a spec, such as '{ rotate: { degrees: 10 } }'").argument("<in>","the image").argument("<out>","the file to w\
rite: .png, .webp, .tiff or .jpg").option("--seed <n>","the spec's seed (default: 0)",nt).addOption(st()).action(async(t,e,i,n)=>{await(await d()).transformImage(t,e,i,{...n,log:f})})}function re(a){if("\
quality"in a&&a.quality!==void 0)return a.quality;throw new E("Only PDQ has a quality. Drop --quality, or use a hasher of type pdq.")}function oe(a,t){let e=String(a.length).length,i=(o,h)=>o.padStart(
e)+h.map(p=>p.padStart(9)).join(""),n=a.map((o,h)=>`${h+1}`),r=t.map(o=>o.map(h=>F(h))).map((o,h)=>`${i(n[h],o)}  ${x(a[h])}`);return[i("",n),...r].join(`
`)}import{existsSync as ae}from"node:fs";function Tt(a){a.command("import").description("convert a hasher's own files into ones that a spec can name").command("neuralhash").description("convert Apple's NeuralHash to ONNX, and write a spec th\
at runs the study on it").argument("[dir]","the folder with Apple's files (default: the system's, on a Mac)").requiredOption("--out <dir>","the folder for the model, the seed and the spec").option("--\
fixtures <dir>","the images for the spec to run on (default: photos, in the output folder)").action(async(t,e)=>{let i=await(await d()).importNeuralHash({...e,from:t});console.log(`Converted ${O(i.network)}\
 to ${O(i.model)}.
${he(i).join(`
`)}`)})}function he({input:a,output:t,neuralhash:e}){if(!e)return[`It is not NeuralHash: it turns [${a.join(", ")}] into [${t.join(", ")}]. No seed or spec was written.`,"To test it, use `type: onnx`,\
 with the pixel range that its `transform_params` give.","If it is Apple's, it does not belong in a public repository."];let{spec:i,entry:n,fixtures:s,kept:r}=e,o=["The model and the seed are Apple's.\
 They do not belong in a public repository.",...r.map(p=>`${O(p)} was there already, and was left as it is.`),...r.some(p=>p!==i)?["Make sure that git ignores the model and the seed."]:[]];if(r.includes(
i))return[...o,"Its `hashers` need this entry, and it needs `decode: stored`:",`  ${n}`];let h=ae(s)?"Run the study with:":`Put some images in ${O(s)}, and run the study with:`;return[...o,h,`  hashpr\
oof run ${/^[\w./\\:-]+$/.test(i)?i:`"${i}"`}`]}function Vt(a){a.command("init").description("write a first spec, with limits measured on the images and models that are here, and a workflow").argument("[dir]","the folder for the spec, to which the \
other paths are relative",".").option("--fixtures <entry...>","folders or globs of images (default: the folder with the most)").option("--model <file...>","ONNX models (default: those that are found)").
option("--action <uses>","how the workflow names the Action, such as your-org/hashproof@v1").addOption(w()).action(async(t,e)=>{let{init:i}=await d(),n=process.stderr.isTTY?(await import("./chunk-PEG3NUYR.js")).
progressBar():void 0,s=()=>n?.stop(),{written:r,notes:o}=await i({...e,folder:t,log:f,onProgress:n?.update}).finally(s),h=`Next: hashproof run${r[0]===S?"":` ${O(r[0])}`}`;console.log([...r.map(p=>`Wr\
ote ${p}`),...o,h].join(`
`))})}function kt(a){a.command("preset").description("list the presets, or print one as YAML to copy into a spec").argument("[name]","the preset to print").action(async t=>{let{presetNames:e,presetSummary:i,
presetText:n,unknownPreset:s}=await import("./chunk-B6B3VXV3.js");if(t===void 0){let o=e(),h=Math.max(...o.map(({length:p})=>p));for(let p of o)console.log(`${p.padEnd(h)}  ${i(p)}`);return}let r=n(
t);if(!r)throw new E(s(t));process.stdout.write(r)})}import{dirname as ue,join as le,resolve as Pt}from"node:path";function Dt(a){a.command("report").description("render a report again from stored results").argument("[results]","a results.json, or the folder that holds one",T).addOption(new _("--format <format>","\
what to render").choices(Object.keys(W)).default("html")).option("--out <file>","where to write (default: report.html beside the results, or stdout for other formats)").option("--spec <file>","the spe\
c whose fixtures give the pictures (default: hashproof.yml)").option("--history <dir>","a history folder, for the trend").option("--no-pictures","leave the pictures out").option("--no-cache","neither \
read nor write the cache").addOption(w()).action(async(t,{format:e,out:i,...n})=>{let{readResults:s}=await d(),r=I(t),o=await s(r),h=i??(e==="html"?le(ue(r),"report.html"):void 0);if(h!==void 0&&Pt(h)===
Pt(r))throw new E(`That would overwrite ${O(r)}. Give --out another file.`);if(h!==void 0&&V(h))throw new E(`${O(h)} is a folder. Give --out a file's name.`);let p=h===void 0&&!!process.stdout.isTTY&&
process.stdout.hasColors(),u=await W[e].render(o,{...n,colour:p,log:l=>f(x(l))});if(h===void 0)return void process.stdout.write(u);lt([[h,u]]),f(`Wrote ${h}`)})}import{join as pe}from"node:path";var It=()=>new _("--out <dir>","the folder for the reports").default(T),Ft=()=>new _("--baseline <file>","compare with this results.json, or with a history folder's last passing run"),jt=()=>new _("--\
accept <kinds>",`do not fail on these: ${pt.join(", ")}`).argParser((a,t=[])=>[...t,a]),Wt=()=>new _("--scores <file>","write every score, all pairs included, as CSV").conflicts("shard");function Gt(a,t){
let e=a.command(t);return e.exitOverride(i=>{throw i.exitCode!==0&&ot(e.opts().out),i})}function qt(a){Gt(a,"run").description("run a spec, write the reports and print the verdict").argument("[spec]",
"the spec's file",S).addOption(It()).option("--against <ref-or-dir>","compare with this commit or folder: with its snapshot, or by running its hashers").addOption(Ft()).addOption(jt()).addOption(Wt()).
option("--shard <i/n>","measure one part of the images, for `merge` to judge").addOption(new _("--update","write the spec's snapshot").conflicts("shard")).option("--no-setup","skip the spec's `setup` \
in today's tree").option("--private","keep file names and the hashes of single images out of all output").option("--no-private","show them, although the spec says `private: true`").option("--no-pictur\
es","leave the pictures out of report.html").option("--no-cache","neither read nor write the cache").addOption(w()).action(async(t,{shard:e,...i})=>{let{run:n}=await import("./chunk-CLDYXRQL.js"),
s=process.stderr.isTTY?(await import("./chunk-PEG3NUYR.js")).progressBar():void 0,r={...i,spec:t,log:f,onProgress:s?.update},o=()=>s?.stop();if(e===void 0)return Nt(await n(r).finally(o),i.out);
let{runShard:h,describeShard:p}=await d();console.log(p(await h({...r,shard:e}).finally(o)))}),Gt(a,"merge").description("join the shards of a run, judge them, write the reports and print the verdict").
argument("<dir...>","folders that hold the shards, at any depth").addOption(It()).addOption(Ft()).addOption(jt()).addOption(Wt()).option("--spec <file>","the spec whose fixtures give the pictures, and\
 open private shards made without a key").option("--no-pictures","leave the pictures out of report.html").addOption(w()).action(async(t,e)=>{let{merge:i}=await d();await Nt(await i(t,{...e,log:f}),e.out)})}
async function Nt(a,t){let{renderTerminal:e}=await import("./chunk-QCEAPTCI.js");process.exitCode=a.status==="pass"?0:1,process.stdout.write(e(a,!!process.stdout.isTTY&&process.stdout.hasColors())),
f(x(`Report: ${pe(t,"report.html")}`))}var y=new vt("hashproof").description("Regression tests for perceptual image hashes.").version(rt.version).exitOverride().addHelpText("after",`
Exit status: 0 passed, 1 a check failed, 2 the run could not be done.`);qt(y);Vt(y);Dt(y);St(y);Tt(y);$t(y);kt(y);process.on("SIGXFSZ",()=>{});process.on("uncaughtException",a=>{a.code!=="EPIPE"&&(console.
error(j(a)),process.exit(2))});try{await y.parseAsync()}catch(a){a instanceof it||console.error(j(a)),process.exitCode=a instanceof it&&a.exitCode===0?0:2}

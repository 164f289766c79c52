### The Hindi catalogue, a translation of en.ftl.
### Model-translated, and not reviewed by a native speaker.
###
### Everyday Hindi with common loanwords, आप, and Latin digits. ने, को and verbless phrases avoid a player's gender.
### Glossary: Snakes and Ladders साँप-सीढ़ी, game गेम, board बोर्ड, square खाना, start शुरुआत, finish मंज़िल, snake साँप,
### ladder सीढ़ी, jump जंप, die पासा, to roll पासा फेंकना, a roll or move चाल, turn बारी, token गोटी, bump गोटी काटना,
### stop पड़ाव, spring स्प्रिंग, freeze फ़्रीज़, teleport टेलीपोर्ट, host होस्ट, moderator मॉडरेटर, member मेंबर, role रोल,
### lobby लॉबी, seat सीट, bot बॉट, thread थ्रेड, the daily डेली, par पार स्कोर, event इवेंट, marathon मैराथन, race रेस,
### task टास्क, proof सबूत, review रिव्यू, approve मंज़ूर, reject नामंज़ूर, skip स्किप, reroll रीरोल, undo अनडू,
### standings रैंकिंग, the table लीडरबोर्ड, odds चांस, seal सील, secret सीक्रेट, sheet शीट, draft or preview प्रीव्यू,
### picture तस्वीर. The template's headings say कार्य and चित्र. The choices of `reset` stay as messages quote them.
### Pool पूल, to draw निकालना, on trust भरोसे पर, captain कप्तान, move on आगे चलें, point पॉइंट (अंक is what a die shows).
### Fork दोराहा, branch शाखा, way रास्ता, step कदम, path रूट (but `path` in a board file).
### Item आइटम, gift उपहार, shield ढाल, boost बूस्ट, push धक्का, swap अदला-बदली, reward इनाम, rival विरोधी.
### Items differ in gender, so no verb agrees with $item.
### Art आर्टवर्क, editor एडिटर, grid ग्रिड, cell सेल, row रो, spot जगह (but `spot` in a board file).

language-name = हिन्दी

## Commands

command-snl = साँप-सीढ़ी खेलें
command-snl-mod = मॉडरेटर के लिए साँप-सीढ़ी
group-board = इस सर्वर के बोर्ड
group-event = कम्युनिटी इवेंट: मैराथन और टीम रेस
option-rules = नियमों का सेट
option-overshoot = चाल मंज़िल से आगे जाए तो क्या हो
option-six = 6 आने पर क्या हो
option-jumps = एक सीढ़ी या साँप के बाद अगला भी लगे या नहीं
option-dice = पासा, जैसे lucky, 2d6, none या 19:19:19:3
option-throw = एक पासा, या दो में से चुनें
option-enter = गोटी किस अंक पर खुले
option-bump = किसी के खाने पर आने से उसकी गोटी कटे या नहीं
option-sides = सही पासे के फलक; डिफ़ॉल्ट 6
option-clock = हर बारी का समय, जैसे 30s, 10m, 1d या none
option-board = कौन-सा बोर्ड
option-style = बोर्ड कैसा दिखे
option-theme = तस्वीरों के रंग
option-when = YYYY-MM-DD HH:MM, या 7d जैसी अवधि; न दें तो अभी
option-title = इवेंट का नाम
option-starts = YYYY-MM-DD HH:MM, या अभी से 2h जैसी अवधि; न दें तो खुद शुरू करें
option-ends = YYYY-MM-DD HH:MM, या शुरू से 7d जैसी अवधि; तब जो सबसे आगे, वही विजेता
option-zone = दिन और समय का टाइम ज़ोन; डिफ़ॉल्ट UTC
option-finishers = इतनों के मंज़िल पहुँचने पर खत्म; डिफ़ॉल्ट 1
option-event = न दें तो इसी चैनल का
option-team = टीमें हों तो: कौन-सी
option-reason = वजह; यह पब्लिक लॉग में दिखेगी
option-runner = टीमें न हों तो: कौन-सा खिलाड़ी
command-board = देखें बोर्ड, और किसकी बारी है
option-board-text = बिना ग्रिड, शब्दों में, सिर्फ़ आपके लिए
command-daily = आज का बोर्ड अकेले में खेलें; पासे यहाँ सबके लिए एक जैसे हैं
command-forget = इस सर्वर के खत्म हुए गेम और आँकड़ों से अपना नाम हटाएँ
command-help = कैसे खेलें
command-history = पिछले गेम, उनकी कहानी, रीप्ले और लॉग के साथ
command-join = इस चैनल के गेम में सीट लें
command-kick = किसी खिलाड़ी को गेम से हटाएँ (होस्ट या मॉडरेटर)
option-kick-member = किसे हटाना है
command-leave = अपनी सीट छोड़ें
command-log = गेम की हर चाल पढ़ें
option-log-page = कौन-सा पेज खुले
command-new = इस चैनल में गेम खोलें
option-new-thread = इसे अलग थ्रेड में खोलें
command-odds = यहाँ से हर खिलाड़ी के जीतने का सटीक चांस
command-pause = गेम और उसका टाइमर पॉज़ करें (होस्ट या मॉडरेटर)
command-pings = चुनें कि आपकी बारी पर आपको पिंग मिले या नहीं
option-pings-on = पिंग मिले या नहीं
command-resume = रुका गेम जारी करें (होस्ट या मॉडरेटर)
command-roll = पासा फेंकें
command-standings = गेम या इवेंट में सबकी रैंकिंग, लीडर सबसे ऊपर
command-start = गेम शुरू करें (होस्ट या मॉडरेटर)
command-stats = इस सर्वर में किसी मेंबर के गेम, जीत और मुकाबले
option-stats-member = किसके; न दें तो आपके
command-stop = गेम खत्म कर चैनल खाली करें (होस्ट या मॉडरेटर)
command-submit = रेस में: टास्क पूरा होने का सबूत भेजें
option-submit-picture = स्क्रीनशॉट या फ़ोटो
option-submit-link = कोई https:// लिंक
option-submit-note = मॉडरेटर को कुछ बताना हो तो
option-submit-task = खाने में कई टास्क हों, तो यह किसके लिए है
option-submit-squares = इससे कितने खाने मिलते हैं, अगर रेस यह पूछे
option-submit-picture-2 = दूसरी तस्वीर
option-submit-picture-3 = तीसरी तस्वीर
command-task = रेस में: अपना टास्क पढ़ें
option-task-square = किसी और खाने का टास्क, अगर छिपा न हो
command-top = इस सर्वर का लीडरबोर्ड
option-top-period = न दें तो इस महीने का
command-verify = इस चैनल के पिछले खत्म हुए गेम के पासे जाँचें और उसका रिकॉर्ड पाएँ
command-board-create = नया बोर्ड लिखें या पेस्ट करें
command-board-delete = बोर्ड डिलीट करें; उसके गेम बने रहेंगे
command-board-edit = बोर्ड बदलें, या बिल्ट-इन बोर्ड से अपना बनाएँ
command-board-export = बोर्ड की फ़ाइल पाएँ
option-board-export-format = न दें तो टेक्स्ट
command-board-generate = मनचाहे साइज़ और अवधि का बोर्ड बनाएँ
option-board-generate-size = कितने खाने; न दें तो अपने-आप तय
option-board-generate-turns = एक खिलाड़ी की औसत बारियाँ; क्लासिक में 33
option-board-generate-minutes = या चार खिलाड़ियों को लगता समय
option-board-generate-name = इसका नाम
option-board-generate-tasks = किस बोर्ड के टास्क रखने हैं
option-board-generate-seed = कोई भी शब्द; वही शब्द, तो वही बोर्ड
option-board-generate-fork = दोराहा जोड़ें
command-board-import = फ़ाइल से बोर्ड लाएँ
option-board-import-file = टेक्स्ट, CSV, JSON, .xlsx, .zip या अपना आर्टवर्क
option-board-import-name = बोर्ड का नाम
command-board-list = इस सर्वर के बोर्ड देखें
command-board-show = देखें बोर्ड और उसका खेल
option-board-show-players = कितने खिलाड़ी; डिफ़ॉल्ट 4
command-board-template = भरने के लिए शीट पाएँ
command-event-end = इवेंट अभी खत्म करें (जो सबसे आगे, वही विजेता), या अंत का समय तय करें
command-event-export = नतीजे और पूरा ब्योरा CSV में पाएँ
option-event-grant-amount = कितने
option-event-grant-item = shield, boost, push या swap; boost 5 भी
command-event-grant = किसी को स्किप, रीरोल या आइटम दें
command-event-marathon = यहाँ मैराथन बनाएँ: सबको रोज़ एक चाल, या हर कूलडाउन पर एक
option-event-marathon-cooldown = चालों के बीच का समय, जैसे 6h; न दें तो हर तारीख को एक चाल
option-event-marathon-players = अनुमान के लिए, कितने लोगों की उम्मीद है; डिफ़ॉल्ट 50
command-event-member = मेंबर को जोड़ें, दूसरी टीम में भेजें या हटाएँ
option-event-member-member = कौन
option-event-member-remove = इन्हें इवेंट से हटाएँ
command-event-move = गोटी किसी खाने पर रखें; वहाँ की सीढ़ी या साँप का असर नहीं होगा
option-event-move-square = कहाँ
command-event-panel = देखें क्या बाकी है, और बटनों से इवेंट चलाएँ
command-event-pause = चालें और सबूत फ़िलहाल रोकें; अंत का समय वही रहेगा
command-event-queue = वे सबूत जिनका रिव्यू बाकी है
command-event-race = यहाँ रेस बनाएँ: हर खाना एक टास्क है, और सबूत मंज़ूर होने पर अगली चाल मिलती है
option-event-race-board = टास्क वाला बोर्ड, /snl-mod board import से
option-event-race-review = सबूत का रिव्यू कहाँ हो; न दें तो सबूत भरोसे पर मान्य
option-event-race-teams = जैसे लाल, नीली; न दें तो सब अकेले खेलेंगे
option-event-race-sign-up = जुड़ने वाले मेंबर टीमों में बँटें या नहीं; डिफ़ॉल्ट हाँ
option-event-race-hidden = टीम के पहुँचने तक हर टास्क छिपाएँ
option-event-race-rerolls = हर टीम के रीरोल; डिफ़ॉल्ट 0
option-event-race-self-review = मॉडरेटर अपनी टीम को मंज़ूरी दे सकें
command-event-resume = रुका इवेंट जारी करें
command-event-review = रेस के रिव्यू की जगह बदलें, या चुनें किसे बुलाएँ
option-event-review-channel = यह सिर्फ़ मॉडरेटर को दिखे
option-event-review-role = नए सबूत पर किसे पिंग हो
command-event-sheet = प्रीव्यू के बाद, सुधरी हुई शीट रेस में लाएँ
option-event-sheet-file = पूरी शीट
command-event-standings = इवेंट के चैनल में सबसे नीचे लाइव रैंकिंग फिर से पोस्ट करें
command-event-start = इवेंट अभी शुरू करें, या उसका समय तय करें
command-event-task = रेस के किसी खाने का टास्क लिखें या बदलें
option-event-task-square = कौन-सा खाना
command-event-team = टीम जोड़ें, हटाएँ, उसका नाम बदलें, या उसे रोल या चैनल दें
option-event-team-team = कोई टीम, या नई टीम का नाम
option-event-team-role = इस रोल वाले मेंबर टीम में होंगे
option-event-team-channel = टीम का अपना चैनल
option-event-team-rename = उसका नया नाम
option-event-team-remove = इसे रेस से हटाएँ
command-event-undo = इवेंट की, या किसी खिलाड़ी या टीम की, पिछली चाल, मंज़ूरी या जगह-बदली अनडू करें
command-settings = इस सर्वर के डिफ़ॉल्ट और सीमाएँ देखें या बदलें
option-settings-board = डिफ़ॉल्ट बोर्ड
option-settings-rules = डिफ़ॉल्ट नियम
option-settings-thread = हर नया गेम अलग थ्रेड में खोलें
option-settings-moderator-role = वह रोल जो /snl-mod चला सके और हर गेम रोक सके
option-settings-add-channel = यहाँ गेम की अनुमति दें; लिस्ट खाली हो तो हर जगह अनुमति है
option-settings-remove-channel = उस लिस्ट से कोई चैनल हटाएँ
option-settings-add-starter = इस रोल को गेम खोलने दें; लिस्ट खाली हो तो सबको छूट है
option-settings-remove-starter = उस लिस्ट से कोई रोल हटाएँ
option-settings-daily = डेली हर दिन यहाँ पोस्ट करें
option-settings-reset = एक सेटिंग रीसेट करें
option-settings-language = पब्लिक मैसेज की भाषा

choice-classic = क्लासिक
choice-plain = सिंपल
choice-cascade = कैस्केड
choice-quick = फटाफट
choice-party = पार्टी
choice-tactics = दाँव-पेच
choice-power-ups = पावर-अप
choice-stay = रुकें
choice-bounce = लौटें
choice-win = जीतें
choice-none = कुछ नहीं
choice-again = फिर से
choice-forfeit-third = तीसरा रद्द
choice-restart-third = तीसरे पर वापस
choice-once = एक बार
choice-ladder-then-snake = सीढ़ी फिर साँप
choice-chain = लगातार
choice-one = एक
choice-pick = चुनें
choice-any = कोई भी
choice-six = छक्का
choice-off = बंद
choice-start = शुरुआत
choice-emoji = इमोजी
choice-picture = तस्वीर
choice-text = टेक्स्ट
choice-light = लाइट
choice-dark = डार्क
choice-xlsx = xlsx
choice-csv = csv
choice-json = json
choice-zip = zip: तस्वीरों के साथ
choice-month = इस महीने
choice-all = अब तक का
choice-moderator-role = moderator-role
choice-channels = channels
choice-starters = starters
choice-daily = daily
choice-auto = Discord वाली

## Rules

preset-classic = मंज़िल के लिए सटीक अंक, 6 पर एक और चाल
preset-plain = मंज़िल के लिए सटीक अंक, 6 में कुछ खास नहीं
preset-cascade = सिंपल जैसा, पर सीढ़ी के ऊपर भी साँप डस सकता है
preset-quick = सटीक अंक ज़रूरी नहीं, 6 पर एक और चाल
preset-party = मंज़िल से टकराकर वापसी, तीन 6 पर फिर शुरू से, जंप पर जंप
preset-tactics = दो पासे फेंकें, एक चुनें
preset-power-ups = फटाफट जैसा, साथ में ढाल, बूस्ट, धक्का और अदला-बदली
die-standard = सही पासा
die-lucky = बेईमान, खूब सारे 6
die-sluggish = बेईमान, ज़्यादातर छोटे अंक
die-extreme = बेईमान, ज़्यादातर 1 और 6
die-even = बेईमान, सिर्फ़ 2, 4 और 6
die-none = पासा नहीं, हमेशा एक खाना
die-sum = { $sides } फलक वाले { $count } पासों का जोड़
die-fair = { $sides } फलक वाला सही पासा
rule-overshoot-stay = मंज़िल पर पहुँचने के लिए सटीक अंक चाहिए।
rule-overshoot-bounce = अंक ज़्यादा आए तो गोटी मंज़िल से टकराकर लौटती है।
rule-overshoot-win = मंज़िल पर पहुँचे या आगे निकले, तो जीत।
rule-overshoot-reach = अंक ज़्यादा आए, तो भी गोटी मंज़िल पर पहुँच जाती है।
rule-jumps-once = सिर्फ़ उसी खाने का असर होता है जिस पर चाल रुके।
rule-jumps-ladder-then-snake = सीढ़ी के ऊपर बैठा साँप भी डसता है।
rule-jumps-chain = साँप-सीढ़ी लगातार लगते हैं: जहाँ पहुँचें, उस खाने का असर होता है।
rule-six-none = { $face } भी बाकी अंकों जैसा है।
rule-six-again = { $face } आने पर एक और चाल मिलती है।
rule-six-forfeit-third = { $face } पर एक और चाल, पर लगातार तीसरा रद्द होता है।
rule-six-restart-third = { $face } पर एक और चाल, पर लगातार तीसरा शुरुआत पर भेज देता है।
rule-enter-six = गोटी खोलने के लिए { $face } चाहिए।
rule-sides = पासे के { $sides } फलक हैं।
rule-sum = हर चाल { $sides } फलक वाले { $count } पासों का जोड़ है।
rule-no-die = पासा नहीं है: हर चाल एक खाने की है।
rule-throw-pick = हर चाल में दो पासे गिरते हैं, और आपको एक चुनना है।
rule-forks = दोराहे पर आपको अपना रास्ता चुनना है। जिसके सबसे कम कदम बाकी हों, वही आगे है।
rule-bump-start = आपकी चाल किसी के खाने पर रुके, तो उसकी गोटी कटकर शुरुआत पर जाती है।
rule-gifts = चाल उपहार पर रुके, तो एक आइटम मिलता है। आप { $most } आइटम रख सकते हैं, और हर बार पासा फेंकने से पहले एक चला सकते हैं।
rule-item-shield = **ढाल** अगले साँप या धक्के को अपने आप रोकती है।
rule-item-boost = **बूस्ट** आपको { $squares } खाने आगे ले जाता है।
rule-item-push = **धक्का** किसी विरोधी को { $squares } खाने पीछे भेजता है।
rule-item-swap = **अदला-बदली** से आपकी और किसी विरोधी की जगह आपस में बदल जाती है।
rule-crooked = **पासा बेईमान है।** इसके चांस हैं: { $chances }।
rules-name-classic = क्लासिक नियम
rules-name-plain = सिंपल नियम
rules-name-cascade = कैस्केड नियम
rules-name-quick = फटाफट नियम
rules-name-party = पार्टी नियम
rules-name-tactics = दाँव-पेच नियम
rules-name-power-ups = पावर-अप नियम
rules-name-house = कस्टम नियम

## Common words

someone = कोई खिलाड़ी
untitled = बेनाम
over-a-trillion = दस खरब से ज़्यादा
list-and = { $items } और { $last }
list-or = { $items } या { $last }
more-lines = …और { $left } बाकी।
more-items = और { $left } अन्य
duration-days = { $amount } दिन
duration-hours =
    { $amount ->
        [one] { $amount } घंटा
       *[other] { $amount } घंटे
    }
duration-minutes = { $amount } मिनट
duration-seconds = { $amount } सेकंड
page-first = पहला
page-back = पिछला
page-next = अगला
page-last = आखिरी
page-number = पेज { $page }/{ $pages }
button-cancel = रद्द करें
button-show-board = बोर्ड दिखाएँ
cancelled = रद्द कर दिया, कुछ नहीं बदला।

## Trouble that any command can meet

stale = यह बटन पुराना है, इसलिए कुछ नहीं हुआ। गेम का ताज़ा हाल `/snl board` से देखें।
unknown-control = बॉट यह कमांड या बटन नहीं जानता। यह क्या-क्या करता है, `/snl help` में देखें।
thread-closed = यह थ्रेड लॉक और बंद है, इसलिए कुछ नहीं हुआ। मॉडरेटर इसे फिर खोल सकते हैं।
busy = बॉट किसी और भारी काम में लगा है। थोड़ी देर में फिर कोशिश करें।
too-slow = बॉट को फ़ॉर्म खोलने में देर हो गई। फिर कोशिश करें।
not-moderator = यह मॉडरेटर का काम है, यानी जिनके पास “सर्वर मैनेज करें” अनुमति या इस सर्वर का मॉडरेटर रोल हो। उनसे कहें।
bad-duration = “{ $text }” नहीं चलेगा। समय इकाई के साथ दें, जैसे `10m`, `12h` या `2d`: कम से कम { $least }, ज़्यादा से ज़्यादा { $most }।
file-too-big = यह बहुत बड़ी है: सीमा { $kilobytes } KB है। छोटी फ़ाइल भेजें।
download-failed = बॉट Discord से वह फ़ाइल नहीं ला पाया। उसे फिर भेजें।
draft-gone = वह प्रीव्यू इस्तेमाल हो चुका है, हफ़्ते भर से पुराना है, या उसकी जगह नए आ गए हैं। उसकी कमांड फिर चलाएँ।
slow-down = एक साथ बहुत ज़्यादा हो गया। { $when } फिर कोशिश करें।
storage =
    { $trouble ->
        [full] बॉट की डिस्क भर गई है, इसलिए कुछ नहीं बदला। बाद में कोशिश करें।
        [locked] बॉट का डेटाबेस व्यस्त है, इसलिए कुछ नहीं बदला। थोड़ी देर में फिर कोशिश करें।
        [unavailable] बॉट अपने डेटाबेस से जुड़ नहीं पा रहा, इसलिए कुछ नहीं बदला। थोड़ी देर में फिर कोशिश करें।
       *[unsure] सेव करते समय बॉट का डेटाबेस से संपर्क टूट गया। सेव हुआ या नहीं, `/snl board` से देखें।
    }
unreadable = इस गेम का डेटा खराब हो गया है। मॉडरेटर `/snl stop` से चैनल खाली कर सकते हैं।
set-aside = इस चैनल का गेम पढ़ा नहीं जा सका, इसलिए उसे बॉट चलाने वाले की जाँच के लिए अलग रख दिया है। `/snl new` से नया खोलें।
bug = बॉट में कुछ गड़बड़ हो गई। गेम का ताज़ा हाल `/snl board` से देखें।
quote-reference = ऐसा बार-बार हो, तो बॉट चलाने वाले को यह रेफ़रेंस दें: `{ $reference }`।

## Small print under a message

reply-lost = एक जवाब रास्ते में खो गया। जिस काम का वह जवाब था, वह एक ही बार गिना गया है।
opened-by = { $host } ने खोला।
file-compressed = अपलोड सीमा के चलते यह gzip से कंप्रेस की गई है। पहले इसे 7-Zip या `gunzip` से खोलें।
file-in-pieces = अपलोड सीमा के चलते यह gzip से कंप्रेस होकर { $messages } मैसेज में आई है। .001 वाला हिस्सा 7-Zip से खोलें, या `cat` से हिस्सों को क्रम से जोड़ें।
file-not-allowed = फ़ाइल नहीं आई: बॉट के पास यहाँ “फ़ाइलें अटैच करें” अनुमति नहीं है। मॉडरेटर यह दे सकते हैं।
file-over-limit = फ़ाइल नहीं आई: वह इस सर्वर की अपलोड सीमा से बड़ी है।
picture-not-allowed = तस्वीर नहीं आई: बॉट के पास यहाँ “फ़ाइलें अटैच करें” अनुमति नहीं है। मॉडरेटर यह दे सकते हैं।
picture-failed = तस्वीर बन नहीं पाई।
picture-busy = तस्वीर नहीं आई: बॉट व्यस्त है। थोड़ी देर में फिर माँगें।
part-left-out = इसका कुछ हिस्सा छूट गया: बॉट के पास यहाँ “लिंक एम्बेड करें” अनुमति नहीं है। मॉडरेटर यह दे सकते हैं।
refused-files = Discord ने इस मैसेज की तस्वीरें या फ़ाइलें नहीं लीं, इसलिए वे हटा दी गईं।
refused-links = Discord ने इस मैसेज का एक लिंक नहीं लिया, इसलिए इसके लिंक हटा दिए गए।
refused-words = Discord ने इस मैसेज के कुछ शब्द नहीं लिए, इसलिए नाम, टाइटल और नोट हटा दिए गए। मॉडरेटर सर्वर के AutoMod नियम देख सकते हैं।
refused-text = Discord ने इस मैसेज का टेक्स्ट नहीं लिया। इसके बटन फिर भी चलते हैं। मॉडरेटर सर्वर के AutoMod नियम देख सकते हैं।
messages-waiting = मैसेज अटके हैं, क्योंकि बॉट यहाँ पोस्ट नहीं कर सकता। मॉडरेटर उसे “चैनल देखें” और “मैसेज भेजें” (वॉइस चैनल में “कनेक्ट करें” भी) अनुमति दें, या यह प्राइवेट थ्रेड हो तो उसे मेंशन करें।
seen-by-one = यह सिर्फ़ आपको दिख रहा है, इसलिए कोई जुड़ नहीं सकता: आपके पास यहाँ “बाहरी ऐप्स इस्तेमाल करें” अनुमति नहीं है। मॉडरेटर यह दे सकते हैं, या बॉट को सर्वर में जोड़ सकते हैं।

## A server

welcome-heading = साँप-सीढ़ी हाज़िर है
welcome-members = **खेलें** दबाएँ, या किसी भी चैनल में `/snl new` लिखें। बाकी सब `/snl help` में है।
welcome-moderators = मॉडरेटर को बोर्ड, इवेंट और सेटिंग्स `/snl-mod` में मिलेंगे।
button-play = खेलें
channel-blocked = बॉट { $channel } में पोस्ट नहीं कर सकता, इसलिए उस चैनल के मैसेज अटके हैं।
channel-blocked-to = { $moderator }, बॉट { $channel } में पोस्ट नहीं कर सकता, इसलिए उस चैनल के मैसेज अटके हैं।
channel-blocked-fix = उसे वहाँ “चैनल देखें” और “मैसेज भेजें” (वॉइस चैनल में “कनेक्ट करें” भी) अनुमति दें, या वह प्राइवेट थ्रेड हो तो वहाँ उसे मेंशन करें; मैसेज आ जाएँगे। चैनल डिलीट हो गया हो, तो `/snl-mod event review` से दूसरा चुनें।
settings-heading = इस सर्वर की सेटिंग्स
settings-board = डिफ़ॉल्ट बोर्ड: { $board }
settings-rules = डिफ़ॉल्ट नियम: { $rules }
settings-style = डिफ़ॉल्ट स्टाइल: { $style }, { $theme } थीम
settings-clock = बारी का डिफ़ॉल्ट टाइमर: { $length }
settings-no-clock = बारी का डिफ़ॉल्ट टाइमर: कोई नहीं
settings-language = पब्लिक मैसेज की भाषा: { $language }
settings-no-language = पब्लिक मैसेज की भाषा: जो Discord में इस सर्वर की है
settings-in-thread = नए गेम कहाँ खुलें: अलग थ्रेड में, जहाँ बॉट थ्रेड खोल सके
settings-in-channel = नए गेम कहाँ खुलें: चैनल में
settings-channels = गेम की अनुमति: { $channels } में
settings-every-channel = गेम की अनुमति: हर चैनल में
settings-channels-deleted = गेम की अनुमति: ⚠️ कहीं नहीं, क्योंकि लिस्ट का आखिरी चैनल डिलीट हो गया। `add-channel` इस्तेमाल करें, या हर चैनल के लिए `reset:channels`।
settings-starters = गेम कौन खोले: { $roles } और मॉडरेटर
settings-everyone-starts = गेम कौन खोले: कोई भी
settings-starters-deleted = गेम कौन खोले: ⚠️ सिर्फ़ मॉडरेटर, क्योंकि लिस्ट का आखिरी रोल डिलीट हो गया। `add-starter` इस्तेमाल करें, या सबके लिए `reset:starters`।
settings-daily = डेली कहाँ पोस्ट हो: { $channel } में, UTC की आधी रात को। `reset:daily` से यह बंद होता है।
settings-no-daily = डेली कहाँ पोस्ट हो: कहीं नहीं
settings-pages-on = गेम के वेब पेज: चालू
settings-pages-off = गेम के वेब पेज: बंद
button-settings-pages-off = वेब पेज बंद करें
button-settings-pages-on = वेब पेज चालू करें
settings-moderators = मॉडरेटर: “सर्वर मैनेज करें” अनुमति वाले मेंबर
settings-moderators-and-role = मॉडरेटर: “सर्वर मैनेज करें” अनुमति वाले मेंबर, और { $role }
settings-allow-role = **एक कदम और:** आपकी अनुमति के बिना Discord उस रोल को `/snl-mod` नहीं दिखाता। सर्वर सेटिंग्स → इंटीग्रेशन → यह ऐप → `/snl-mod` खोलें, और रोल जोड़ें।
settings-how = कुछ बदलना हो, तो `/snl-mod settings` उसके ऑप्शन के साथ चलाएँ।
settings-last-channel = { $channel } लिस्ट का आखिरी चैनल है, इसलिए अभी बना रहेगा। इसके बिना गेम की अनुमति हर चैनल में होगी।
settings-last-starter = { $role } लिस्ट का आखिरी रोल है, इसलिए अभी बना रहेगा। इसके बिना कोई भी गेम खोल सकेगा।
button-settings-every-channel = हर चैनल में अनुमति दें
button-settings-every-starter = सबको गेम खोलने दें

## Playing

play-former-player = पूर्व खिलाड़ी
play-bot = बॉट { $number }
play-strong-bot = माहिर बॉट { $number }
play-full-stop = { $sentence }।
play-picture =
    { $rolls ->
        [one] **{ $board }**, { $rolls } चाल के बाद
       *[other] **{ $board }**, { $rolls } चालों के बाद
    }
play-alt-board = बोर्ड { $board }, { $size } खाने।
play-alt-token = { $name } की गोटी { $square } पर है।
play-grid-window = खाने { $first } से { $last }, कुल { $size }
play-seal = पासे सीलबंद हैं, बाद में जाँचे जा सकते हैं: `{ $hash }`
play-standings = रैंकिंग
play-standings-empty = अभी किसी ने पासा नहीं फेंका।
play-place-on = { $name } खाना { $square } पर
play-place-steps = { $steps } कदम बाकी
play-place-start = { $name } शुरुआत पर
play-place-finished = { $name } मंज़िल पर
play-place-left = { $name } ने गेम छोड़ा
play-place-kicked = { $name } को हटाया गया
play-place-missed = { $name } की तीन बारियाँ छूटीं
play-place-out = { $name } बाहर
play-place-proofs = { $proofs } सबूत मंज़ूर
button-play-key = संकेत
button-play-log = लॉग
button-play-verify = जाँचें
button-play-standings = रैंकिंग
button-play-as-text = टेक्स्ट
button-play-refresh = रीफ़्रेश
button-play-last-game = पिछला गेम

## Why a move or a command was refused

play-task-open = पहले आपको एक टास्क करना है। `/snl task` से उसे देखें, और `/snl submit` से सबूत भेजें।
play-no-task = अभी आपके पास कोई टास्क नहीं है। अगला `/snl roll` से मिलेगा।
play-proof-waiting = आपके टास्क के सबूत का रिव्यू बाकी है। फ़ैसला होते ही आपको बता दिया जाएगा।
play-no-proof = उनके किसी सबूत का रिव्यू बाकी नहीं है। जो बाकी हैं, `/snl-mod event queue` में देखें।
play-no-rerolls = आपके पास कोई रीरोल नहीं बचा। टास्क करें, और `/snl submit` से सबूत भेजें।
play-no-skips = आपके पास कोई स्किप नहीं बचा। टास्क करें, और `/snl submit` से सबूत भेजें।
play-not-skippable = पड़ाव या आखिरी खाने का टास्क स्किप नहीं हो सकता। `/snl submit` से सबूत भेजें।
play-not-rerollable = कोई भी रीरोल इस खाने से कहीं और नहीं ले जा सकता, इसलिए इसका टास्क करना होगा। कुछ खर्च नहीं हुआ।
play-not-free-yet =
    { $what ->
        [skip] अभी नहीं: यह टास्क { $when } ({ $date }) स्किप हो सकेगा।
       *[reroll] अभी नहीं: यह टास्क { $when } ({ $date }) रीरोल हो सकेगा।
    }
play-enough-waiting = इस टास्क को जितने सबूत चाहिए, उतने रिव्यू में हैं। अपना सबूत रखे रहें, और बाद में ज़रूरत पड़े तो भेजें।
play-nothing-to-undo = अनडू करने को कुछ नहीं है: यह एक ही कदम पीछे जाता है। गोटी को `/snl-mod event move` से दूसरे खाने पर रखें।
play-still-playing = यह मेंबर पहले से इवेंट में है, इसलिए कुछ करने की ज़रूरत नहीं।
play-off-board = यह खाना नहीं चलेगा। { $square } तक का कोई खाना दें।
play-no-game = इस चैनल में कोई गेम नहीं है। `/snl new` से खोलें, या अकेले `/snl daily` खेलें।
play-event-over = **{ $event }** खत्म हो चुका है। `/snl standings` नतीजा दिखाता है, और `/snl new` नया गेम खोलता है।
play-event-elsewhere = इस चैनल में कोई गेम नहीं है। इवेंट के लिए { $channels } में जाएँ। अपना गेम `/snl new` से खोलें।
play-games-in-threads = खुद इस चैनल में कोई गेम नहीं है। थ्रेड वाले गेम के लिए { $channels } में जाएँ। अपना गेम `/snl new` से खोलें।
play-played-elsewhere = वह गेम { $channel } में चल रहा है, इसलिए उसके बटन वहीं काम करेंगे।
play-finished = आपकी गोटी मंज़िल पर पहुँच चुकी है। बाकियों का हाल `/snl standings` में देखें।
play-game-open = इस चैनल में पहले से एक गेम है। उसे `/snl board` से देखें; होस्ट या मॉडरेटर उसे `/snl stop` से खत्म कर सकते हैं। दूसरे गेम के लिए अलग चैनल या थ्रेड चाहिए।
play-over = वह गेम खत्म हो चुका है। `/snl new` से नया खोलें।
play-not-started = गेम अभी शुरू नहीं हुआ। होस्ट को उसे `/snl start` से शुरू करना है।
play-already-started = गेम शुरू हो चुका है। `/snl board` से देखें।
play-paused = गेम पॉज़ है। होस्ट या मॉडरेटर गेम के चैनल में `/snl resume` से उसे जारी कर सकते हैं।
play-pick-first = आपने पासा फेंक दिया है। बोर्ड पर अपनी चाल चुनें।
play-not-your-pick = यह रास्ता { $name } को चुनना है।
play-not-paused = गेम पॉज़ नहीं है। `/snl board` से देखें।
play-nobody-seated = अभी किसी ने सीट नहीं ली। `/snl join` से सीट लें।
play-not-seated = आपने अभी सीट नहीं ली। `/snl join` से सीट लें।
play-not-playing = आप इस गेम में हैं ही नहीं, तो छोड़ने की ज़रूरत नहीं।
play-out = अब आप इस गेम में नहीं हैं। `/snl board` से इसे देखते रहें।
play-already-seated = आपके पास पहले से सीट है। गेम `/snl board` से देखें।
play-not-your-turn = अभी { $name } की बारी है। बोर्ड पर आपका नाम आए, तब पासा फेंकें।
play-not-host = यह सिर्फ़ होस्ट या मॉडरेटर कर सकते हैं। उनसे कहें।
play-not-host-named = यह सिर्फ़ होस्ट ({ $name }) या मॉडरेटर कर सकते हैं। उनसे कहें।
play-target-not-seated = यह मेंबर इस गेम में नहीं है। कौन-कौन है, `/snl board` से देखें।
play-not-yet = अभी नहीं: आपकी अगली चाल { $when } ({ $date }) मिलेगी।

## Help

help-heading = साँप-सीढ़ी
help-aim = सबसे पहले आखिरी खाने पर पहुँचें। 🪜 सीढ़ी ऊपर ले जाती है और 🐍 साँप नीचे।
help-new = `/snl new` से इस चैनल में गेम खोलें
help-join = `/snl join` से सीट लें
help-roll = `/snl roll` से अपनी बारी पर पासा फेंकें
help-board = `/snl board` से देखें कौन कहाँ है
help-that-is-all = बस इतना ही चाहिए, और बटन भी यही करते हैं।
help-alone = **अकेले खेलें:** `/snl daily` में रोज़ दो मिनट का नया बोर्ड आता है, और पासे सबके लिए एक जैसे होते हैं।
help-during = **गेम के दौरान:** `/snl log`, `/snl odds`, `/snl leave`, `/snl pings`
help-host = **गेम के होस्ट के लिए:** `/snl start`, `/snl pause`, `/snl resume`, `/snl kick`, `/snl stop`
help-afterwards = **गेम के बाद:** `/snl verify` से पासे जाँचें। `/snl stats`, `/snl top` और `/snl history` में हिसाब रहता है, और `/snl forget` उनसे आपका नाम हटाता है।
help-events = **कम्युनिटी इवेंट में:** `/snl standings`, और रेस में `/snl task` और `/snl submit`
help-moderators = **मॉडरेटर के लिए:** `/snl-mod` में बोर्ड, सेटिंग्स और इवेंट हैं।
help-privacy = प्राइवेसी पॉलिसी
help-terms = सेवा की शर्तें
help-support = सपोर्ट

## The key to a board

key-kind-ladder = सीढ़ियाँ
key-kind-snake = साँप
key-kind-teleport = टेलीपोर्ट, जो दोनों तरफ़ चलते हैं
key-kind-spring = स्प्रिंग, जो चाल दोहराते हैं
key-kind-freeze = फ़्रीज़, जहाँ एक या लिखी हुई बारियाँ जाती हैं
key-kind-stop = पड़ाव, जहाँ सबको रुकना पड़ता है
key-kind-gift = उपहार, जिनमें आइटम मिलता है
key-kind-fork = दोराहे, जहाँ रास्ता चुनना होता है
key-kind-join = शाखाएँ, जो फिर मिल जाती हैं
key-jump = { $at } से { $to }
key-under-grid = { $kind }: { $squares }
key-spoken = { $kind }: { $squares }।
key-line = **{ $kind }:** { $squares }।
key-size = **{ $board }** में { $size } खाने हैं।
key-nearest = ये खाना { $square } के सबसे पास के { $shown } खास खाने हैं।
key-grid = { $finish } मंज़िल है, और { $shared } यानी कई खिलाड़ी। हर लाइन का लेबल उसका सबसे बायाँ खाना और दिशा बताता है।
key-trail = { $start } से पिछली चाल शुरू हुई, और { $up } या { $down } पर गोटी चढ़ी या फिसली।
key-items = आइटम: { $shield } ढाल, { $boost } बूस्ट, { $push } धक्का, { $swap } अदला-बदली।
key-rules = इस गेम में { $rules } लागू हैं:

## Tokens

token-red-circle = लाल गोला
token-blue-diamond = नीला हीरा
token-green-heart = हरा दिल
token-star = तारा
token-grapes = अंगूर
token-orange-square = नारंगी चौकोर
token-blossom = फूल
token-top-hat = हैट
token-whale = व्हेल
token-moon = चाँद
token-mushroom = मशरूम
token-rocket = रॉकेट
token-none-yet = एक गोटी चुनें; बारी वाले हर गेम में वही आपकी होगी।
token-yours = आपकी गोटी है **{ $token }**।
token-kept = चलते गेम में गोटियाँ नहीं बदलतीं, इसलिए इसमें आपकी गोटी { $token } ही रहेगी।
token-for-now = इस गेम में फ़िलहाल आपकी गोटी { $token } है।
token-taken = वह पहले से किसी और के पास है, इसलिए इस गेम में आपकी गोटी { $token } है।
token-placeholder = गोटी चुनें
token-any = जो भी खाली हो
button-token = गोटी

## A move

move-rolled = { $name } ने { $roll } फेंका: { $steps }।
move-boosted = { $name } ने बूस्ट लगाया: { $steps }।
move-picked-way = { $name } ने { $roll } फेंका और रास्ता चुना: { $steps }।
log-rolled-to-fork = { $name } ने { $roll } फेंका, और रास्ते में दोराहा आया।
log-rerolled-to-fork = { $name } ने रीरोल में { $roll } फेंका, और रास्ते में दोराहा आया।
log-at-fork = { $name } की गोटी दोराहे पर पहुँची।
move-advanced = { $name } की गोटी आगे चली: { $steps }।
move-rerolled = { $name } ने रीरोल में { $roll } फेंका: { $steps }।
move-rolled-by-bot = बॉट ने { $name } के लिए { $roll } फेंका: { $steps }।
move-rolled-by-player = { $helper } ने { $name } के लिए { $roll } फेंका: { $steps }।
move-die-double = { $face } (डबल)
move-die-alike = { $face } (या { $other })
move-die-picked = { $face } ({ $other } छोड़कर)
move-step-walk = { $from } से { $to } पर
move-step-via = { $step } ({ $square } से होकर)
move-step-walk-on = आगे { $to } पर
move-step-bounce = { $from } → { $last } और टकराकर वापस { $to } पर
move-step-bounce-spoken = { $from } से { $last } तक और टकराकर वापस { $to } पर
move-step-bounce-on = आगे { $last } तक और टकराकर वापस { $to } पर
move-step-stay = चाल { $last } से आगे जाती, इसलिए { $to } पर ही
move-step-stay-brief = अंक ज़्यादा, { $to } पर ही
move-step-wait = गोटी खोलने को { $face } चाहिए
move-step-forfeit = लगातार तीसरा { $face }, इसलिए { $to } पर ही
move-step-restart = लगातार तीसरा { $face }, इसलिए { $from } से वापस शुरुआत पर
move-step-ladder = सीढ़ी से { $to } पर
move-step-snake = साँप से { $to } पर
move-step-teleport = टेलीपोर्ट से { $to } पर
move-step-spring = स्प्रिंग
move-step-freeze =
    { $turns ->
        [one] { $turns } बारी तक फ़्रीज़
       *[other] { $turns } बारियों तक फ़्रीज़
    }
move-step-stop = पड़ाव
move-step-shield = साँप ने ढाल को डसा
move-step-more = वगैरह
move-face-again = { $face } पर एक और चाल।
move-again = एक और चाल।
move-bumps = { $name } की गोटी कटी, वापस शुरुआत पर।
move-sits-out =
    { $turns ->
        [one] { $name } फ़्रीज़ है, { $turns } बारी गई।
       *[other] { $name } फ़्रीज़ है, { $turns } बारियाँ गईं।
    }
move-many-sit-out = { $players } फ़्रीज़ खिलाड़ियों की बारी गई।
move-note = “{ $text }”

## Remarks after a move

cheer-climb-1 = क्या चढ़ाई है!
cheer-climb-2 = सीधे आसमान पर!
cheer-climb-3 = बल्ले-बल्ले!
cheer-climb-4 = लंबी छलाँग!
cheer-climb-5 = भर ली उड़ान!
cheer-climb-6 = क्या शॉर्टकट है!
cheer-climb-7 = लॉटरी लग गई!
cheer-fall-1 = उई माँ!
cheer-fall-2 = धड़ाम!
cheer-fall-3 = ज़ोर का झटका!
cheer-fall-4 = अर्श से फ़र्श पर!
cheer-fall-5 = पूरा निगल लिया!
cheer-fall-6 = बड़ा ज़ालिम साँप!
cheer-fall-7 = अरे नहीं!
cheer-lead-taken-1 = बाज़ी पलटी!
cheer-lead-taken-2 = बढ़त ले ली!
cheer-lead-taken-3 = सबसे आगे!
cheer-lead-taken-4 = अब नंबर वन!
cheer-lead-taken-5 = सबको पछाड़ा!
cheer-lead-taken-6 = ताज अपने नाम!
cheer-lead-taken-7 = टॉप पर कब्ज़ा!
cheer-lead-lost-1 = बढ़त गई!
cheer-lead-lost-2 = अब नंबर वन नहीं!
cheer-lead-lost-3 = बढ़त हाथ से फिसली!
cheer-lead-lost-4 = ताज छिन गया!
cheer-lead-lost-5 = बढ़त गँवा दी!
cheer-lead-lost-6 = गद्दी गई!
cheer-lead-lost-7 = बढ़त छूमंतर!
cheer-by-snake-1 = साँप को चकमा!
cheer-by-snake-2 = साँप चूक गया!
cheer-by-snake-3 = उफ़, जान बची!
cheer-by-snake-4 = बाल-बाल बचे!
cheer-by-snake-5 = फन के ठीक बगल में!
cheer-by-snake-6 = साँप भूखा रह गया!
cheer-by-snake-7 = फुफकार बेकार!
cheer-by-finish-1 = एक की कसर!
cheer-by-finish-2 = एक कदम दूर!
cheer-by-finish-3 = बस एक और!
cheer-by-finish-4 = मंज़िल सामने है!
cheer-by-finish-5 = दहलीज़ पर!
cheer-by-finish-6 = एक खाना बाकी!
cheer-by-finish-7 = एक कम पड़ गया!

## What the next roll may meet

ahead-list = आगे: { $rolls }
ahead-nothing = आगे: सिर्फ़ सादे खाने
ahead-no-jump = आगे: न जंप, न पड़ाव
ahead-wins = **{ $faces }** { $icon } जीत
ahead-to = **{ $faces }** { $icon } { $to } तक
ahead-on = **{ $faces }** { $icon } { $to } पर
ahead-enters = **{ $faces }** से गोटी खुलेगी
ahead-restart = **{ $faces }** से वापस शुरुआत
ahead-forfeit = **{ $faces }** रद्द
ahead-fork = **{ $faces }** { $icon } रास्ता चुनें
ahead-spoken-nothing = एक चाल की दूरी में सिर्फ़ सादे खाने हैं।
ahead-spoken-fork = { $face } आया तो दोराहे पर रास्ता चुनना होगा।
ahead-spoken-wins = { $face } आया तो जीत।
ahead-spoken-finishes = { $face } आया तो मंज़िल।
ahead-spoken-ladder = { $face } आया तो सीढ़ी से { $to } पर।
ahead-spoken-snake = { $face } आया तो साँप से { $to } पर।
ahead-spoken-teleport = { $face } आया तो टेलीपोर्ट से { $to } पर।
ahead-spoken-spring = { $face } आया तो स्प्रिंग से { $to } पर।
ahead-spoken-freeze = { $face } आया तो { $to } पर फ़्रीज़।
ahead-spoken-stop = { $face } आया तो { $to } पर पड़ाव।
ahead-spoken-gift = { $face } आया तो { $to } पर उपहार।
ahead-spoken-shield = { $face } आया तो { $to } पर साँप, और ढाल खर्च।
ahead-spoken-restart = { $face } आया तो वापस शुरुआत पर।
ahead-spoken-forfeit = { $face } आया तो रद्द होगा।
ahead-spoken-enters = गोटी सिर्फ़ { $face } से खुलेगी।

## Picking one of two dice

pick-prompt = आपके { $first } और { $second } आए। एक चुनें।
pick-bumps = { $face } से { $name } की गोटी कटेगी।
pick-again = { $face } से एक और चाल मिलेगी।
pick-rolled = आपने **{ $face }** फेंका।
pick-way = अपना रास्ता चुनें।
pick-way-bumps = { $to } पर जाने से { $name } की गोटी कटेगी।
pick-list = अपनी चाल चुनें
pick-with-steps = { $pick } · { $steps } बाकी
pick-start-square = शुरुआत
pick-stay = { $face }: यहीं
pick-finish = { $face }: मंज़िल
pick-restart = { $face }: वापस शुरुआत पर
pick-walk = { $face }: { $to } पर
pick-bounce = { $face }: लौटकर { $to } पर
pick-ladder = { $face }: सीढ़ी से { $to } पर
pick-snake = { $face }: साँप से { $to } पर
pick-teleport = { $face }: टेलीपोर्ट से { $to } पर
pick-spring = { $face }: स्प्रिंग से { $to } पर
pick-freeze = { $face }: { $to } पर फ़्रीज़
pick-stop = { $face }: { $to } पर पड़ाव
pick-gift = { $face }: { $to } पर उपहार
pick-shield = { $face }: { $to } पर ढाल खर्च

## Items

item-shield = एक ढाल
item-boost = { $squares } का बूस्ट
item-push = { $squares } का धक्का
item-swap = एक अदला-बदली
item-skip = एक स्किप
item-reroll = एक रीरोल
item-hand = पास में { $items }
item-reward = इनाम: { $item }।
item-reward-first = इनाम, सिर्फ़ सबसे पहले करने वाले को: { $item }।
item-effect-shield = यह अगले साँप या धक्के को रोकती है।
item-effect-boost = पासा फेंकने से पहले इसे चलाकर उतने खाने आगे बढ़ें।
item-effect-push = इसे चलाकर किसी विरोधी को उतने खाने पीछे भेजें।
item-effect-swap = पासा फेंकने से पहले इसे चलाकर किसी विरोधी से जगह बदलें।
item-gives = इनाम में { $item }
item-gives-first = सबसे पहले करने पर { $item }
item-earned = इसका इनाम है { $item }।
item-hand-was-full = इसका इनाम है { $item }, पर और आइटम रखने की जगह नहीं है।
item-found = उपहार में है { $item }।
item-not-found = उपहार के लिए जगह नहीं।
item-pushed-1 = { $name } ने { $rival } को { $from } से { $to } पर धकेला!
item-pushed-2 = { $name } की कोहनी लगी, { $rival } { $from } से सीधे { $to } पर!
item-pushed-3 = { $name } ने टाँग अड़ाई, { $rival } { $from } से { $to } पर धड़ाम!
item-swapped-1 = अदला-बदली! { $name } को मिला { $from }, और { $rival } को { $to }।
item-swapped-2 = { $name } ने { $from } छीना, और { $rival } को { $to } पर छोड़ा!
item-blocked-1 = { $name } ने धक्का मारा, पर { $rival } के पास ढाल थी!
item-blocked-2 = टन्न! { $name } से बस { $rival } की ढाल टूटी।
item-blocked-3 = { $name } का धक्का { $rival } की ढाल पर बेकार!
item-push-waits = { $name } ने { $rival } पर धक्का चलाया। यह तब लगेगा, जब { $rival } का अपने खाने पर काम पूरा होगा।
item-swap-waits = { $name } ने { $rival } से अदला-बदली का दाँव चला। यह तब होगी, जब { $rival } का अपने खाने पर काम पूरा होगा।
item-incoming = एक विरोधी ने आप पर { $item } का इस्तेमाल किया है। इस खाने पर काम पूरा होते ही उसका असर होगा।
item-swap-holds = चाल अदला-बदली के बाद होगी।
item-returned = { $name } को अपना आइटम ({ $item }) वापस मिला, जो { $rival } तक पहुँचा ही नहीं।
item-undone = { $name } फिर से { $to } पर।
item-aim-push = किसे { $squares } पीछे धकेलना है?
item-aim-swap = किससे जगह बदलनी है?
item-aim-list = विरोधी चुनें
item-target = { $name }, { $square } पर
item-target-shielded = { $target }, ढाल के साथ
button-item-boost = बूस्ट
button-item-push = धक्का
button-item-swap = अदला-बदली
button-item-back = वापस
button-item-call-off = अदला-बदली रद्द करें
item-refused-none = वह आइटम अब आपके पास नहीं है। आपके आइटम `/snl board` में हैं।
item-refused-not-yours = वह आइटम किसी और का है। आपके आइटम `/snl board` में हैं।
item-refused-played = आपने एक आइटम चला लिया है। दूसरा चलाने से पहले पासा फेंकें।
item-refused-forbidden = इस इवेंट में विरोधियों पर आइटम नहीं चला सकते।
item-refused-task-first = पहले अपना टास्क पूरा करें। वह आइटम अगली बार पासा फेंकने से पहले चला सकते हैं।
item-refused-bad-target = इससे उनकी गोटी नहीं हिलेगी। आइटम फिर दबाएँ, और किसी और को चुनें।
item-refused-no-target = अभी इससे किसी की गोटी नहीं हिलेगी, इसलिए यह आपके पास ही रहेगा।
item-refused-hand-full = उनके पास पहले से { $most } आइटम हैं। पहले उन्हें एक इस्तेमाल करना होगा।
item-refused-swap-waiting = विरोधी का अपने खाने पर काम पूरा होने तक आपकी अदला-बदली रुकी है, और आपकी चाल भी। चाहें तो इसे रद्द करके आइटम अपने पास रखें।

## The log

log-heading = { $game } का लॉग
log-empty = अभी तक कुछ नहीं हुआ।
log-more =
    { $lines ->
        [one] …{ $lines } और लाइन `/snl log` में
       *[other] …{ $lines } और लाइनें `/snl log` में
    }
log-started = गेम शुरू हुआ।
log-autoplay-on = { $name } का ऑटोप्ले चालू है।
log-autoplay-off = { $name } का ऑटोप्ले बंद है।
log-autoplay-forced = { $name } का ऑटोप्ले बंद है, क्योंकि यह गेम सैकड़ों चालों तक अपने आप चलकर भी खत्म नहीं हुआ।
log-joined-late = { $name } ने शुरुआत के खाने से गेम जॉइन किया।
log-out-of-time = { $name } का समय खत्म हो गया।
log-left = { $name } ने गेम छोड़ दिया।
log-kicked = { $name } को गेम से हटाया गया।
log-kicked-by = { $actor } ने { $name } को गेम से हटाया।
log-missed = लगातार तीन बारियाँ छूटीं, इसलिए { $name } बाहर।
log-missed-by = { $name } की तीन बारियाँ छूटीं, तो { $actor } ने बाहर कर दिया।
log-submitted = { $name } ने सबूत भेजा।
log-reviewed =
    { $verdict ->
       *[approved] { $name } का सबूत मंज़ूर हुआ।
        [rejected] { $name } का सबूत नामंज़ूर हुआ।
    }
log-reviewed-by =
    { $verdict ->
       *[approved] { $actor } ने { $name } का सबूत मंज़ूर किया।
        [rejected] { $actor } ने { $name } का सबूत नामंज़ूर किया।
    }
log-counted =
    { $verdict ->
       *[approved] { $name } का सबूत मंज़ूर हुआ; अब कुल { $done }।
        [rejected] { $name } का सबूत नामंज़ूर हुआ; अब कुल { $done }।
    }
log-counted-by =
    { $verdict ->
       *[approved] { $actor } ने { $name } का सबूत मंज़ूर किया; अब कुल { $done }।
        [rejected] { $actor } ने { $name } का सबूत नामंज़ूर किया; अब कुल { $done }।
    }
log-skipped = { $name } ने टास्क स्किप किया।
log-skipped-free = { $name } ने इंतज़ार के बाद टास्क स्किप किया।
log-waived = { $name } के लिए वहाँ कुछ करना बाकी नहीं है।
log-resumed = गेम फिर चल पड़ा।
log-resumed-by = { $actor } ने गेम जारी किया।
log-finished = { $name } की गोटी मंज़िल पर पहुँची।
log-wins = { $name } की जीत!
log-wins-early = { $name } की जीत।
log-wins-by-default = { $name } की वॉकओवर से जीत।
log-nobody-else = अब और कोई नहीं खेल रहा।
log-ended-idle-by = 15 मिनट से कोई नहीं खेला था, इसलिए { $actor } ने गेम खत्म कर दिया।
log-ended-won = गेम खत्म हुआ।
log-ended-default = बाकी सब चले गए।
log-ended-deserted = खेलने को कोई नहीं बचा, इसलिए गेम खत्म हो गया।
log-ended-stopped = गेम बंद कर दिया गया।
log-ended-idle = कोई खेल नहीं रहा था, इसलिए गेम बंद हो गया।
log-ended-gone = चैनल या सर्वर नहीं रहा, इसलिए गेम खत्म हो गया।
log-ended-time = इवेंट खत्म हो गया।

## What moderators did

deed-with-reason = { $sentence }: { $reason }
deed-unknown-moderator = एक मॉडरेटर
deed-paused = गेम पॉज़ किया गया
deed-paused-by = { $actor } ने गेम पॉज़ किया
deed-stopped = { $moderator } ने गेम बंद किया
deed-ended = { $moderator } ने इवेंट खत्म किया
deed-moved = { $moderator } ने { $name } को { $from } से { $to } पर भेजा
deed-readmitted = { $moderator } ने { $name } को वापस लिया
deed-reopened = { $moderator } ने { $name } के सबूत की नामंज़ूरी वापस ली
deed-revoked = { $moderator } ने { $name } का एक सबूत नामंज़ूर किया; गोटी { $from } पर थी, अब वापस { $to } पर है
deed-restored = { $moderator } ने { $name } के सबूत की नामंज़ूरी वापस ली: सब कुछ फिर गिना जाएगा, और जगह अब { $to } है
deed-undid =
    { $what ->
        [roll] { $moderator } ने { $name } की पिछली चाल अनडू की; गोटी { $from } पर थी, अब { $to } पर है
        [approval] { $moderator } ने { $to } पर { $name } के सबूत की मंज़ूरी अनडू की
        [skip] { $moderator } ने { $to } पर { $name } का स्किप अनडू किया
        [move] { $moderator } ने { $name } की जगह-बदली अनडू की; गोटी { $from } पर थी, अब { $to } पर है
       *[step] { $moderator } ने { $name } का पिछला कदम अनडू किया; गोटी अब { $to } पर है
    }
deed-gave-skips =
    { $skips ->
        [one] { $moderator } ने { $name } को { $skips } स्किप दिया
       *[other] { $moderator } ने { $name } को { $skips } स्किप दिए
    }
deed-gave-rerolls =
    { $rerolls ->
        [one] { $moderator } ने { $name } को { $rerolls } रीरोल दिया
       *[other] { $moderator } ने { $name } को { $rerolls } रीरोल दिए
    }
deed-gave-both = { $moderator } ने { $name } को { $skips } स्किप और { $rerolls } रीरोल दिए
deed-took-skips =
    { $skips ->
        [one] { $moderator } ने { $name } से { $skips } स्किप वापस लिया
       *[other] { $moderator } ने { $name } से { $skips } स्किप वापस लिए
    }
deed-took-rerolls =
    { $rerolls ->
        [one] { $moderator } ने { $name } से { $rerolls } रीरोल वापस लिया
       *[other] { $moderator } ने { $name } से { $rerolls } रीरोल वापस लिए
    }
deed-took-both = { $moderator } ने { $name } से { $skips } स्किप और { $rerolls } रीरोल वापस लिए
deed-added-player = { $moderator } ने { $name } को जोड़ा
deed-removed-player = { $moderator } ने { $name } को हटाया
deed-joined-team =
    { $who ->
       *[known] { $member } ने टीम { $team } जॉइन की
        [unknown] एक मेंबर ने टीम { $team } जॉइन की
    }
deed-left-team =
    { $who ->
       *[known] { $member } ने टीम { $team } छोड़ी
        [unknown] एक मेंबर ने टीम { $team } छोड़ी
    }
deed-put-on-team =
    { $who ->
       *[known] { $moderator } ने { $member } को { $team } में रखा
        [unknown] { $moderator } ने एक मेंबर को { $team } में रखा
    }
deed-removed-from-team =
    { $who ->
       *[known] { $moderator } ने { $member } को { $team } से हटाया
        [unknown] { $moderator } ने एक मेंबर को { $team } से हटाया
    }
deed-removed-from-event =
    { $who ->
       *[known] { $moderator } ने { $member } को इवेंट से हटाया
        [unknown] { $moderator } ने एक मेंबर को इवेंट से हटाया
    }
deed-host-passed = अब { $name } होस्ट है
deed-rules-set = { $moderator } ने { $rules } चुने
deed-board-set = { $moderator } ने बोर्ड { $board } चुना
deed-style-set = { $moderator } ने स्टाइल “{ $style }” चुना
deed-gave-item = { $moderator } ने { $name } को आइटम ({ $item }) दिया
deed-took-item = { $moderator } ने { $name } से आइटम ({ $item }) वापस लिया
deed-recalled = { $moderator } ने { $rival } पर { $name } का चलाया आइटम ({ $item }) अनडू करके लौटा दिया
deed-team-set = { $moderator } ने टीम { $team } सेट की
deed-captains-set = { $moderator } ने { $team } के कप्तान बदले
deed-team-added = { $moderator } ने टीम { $team } जोड़ी
deed-team-renamed = { $moderator } ने टीम { $former } का नाम बदलकर { $team } किया
deed-task-set = { $moderator } ने { $square } का टास्क एडिट किया
deed-stop-set = { $moderator } ने { $square } को पड़ाव बनाया
deed-stop-cleared = { $moderator } ने { $square } से पड़ाव हटाया
deed-sheet-imported = { $moderator } ने सुधरी हुई शीट इंपोर्ट की
deed-review-moved = { $moderator } ने रिव्यू का चैनल बदला
deed-rescheduled =
    { $ends ->
        [at] { $moderator } ने शेड्यूल बदला; अब इवेंट { $end } पर खत्म होगा
        [after] { $moderator } ने शेड्यूल बदला; अब इवेंट शुरू होने के बाद { $length } बीतने पर खत्म होगा
       *[open] { $moderator } ने शेड्यूल बदला
    }
deed-rescheduled-start =
    { $ends ->
        [at] { $moderator } ने शेड्यूल बदला; अब इवेंट { $start } पर शुरू और { $end } पर खत्म होगा
        [after] { $moderator } ने शेड्यूल बदला; अब इवेंट { $start } पर शुरू होगा और { $length } चलेगा
       *[open] { $moderator } ने शेड्यूल बदला; अब इवेंट { $start } पर शुरू होगा
    }
deed-end-fixed = यह { $end } पर खत्म होगा

## The result

result-lobby-idle = किसी ने गेम शुरू नहीं किया, इसलिए लॉबी बंद हो गई। `/snl new` से नई खोलें।
result-lobby-closed = लॉबी बंद है। `/snl new` से नई खोलें।
result-wins = { $name } की जीत!
result-wins-by-default = { $name } की वॉकओवर से जीत
result-length =
    { $rolls ->
        [one] { $game }, { $rolls } चाल।
       *[other] { $game }, { $rolls } चालें।
    }
result-more-players = सभी { $players } खिलाड़ी “रैंकिंग” में हैं।
button-result-rematch = रीमैच
button-result-replay = रीप्ले
button-result-story = कहानी
result-turning-point = **टर्निंग पॉइंट:** { $name }, { $from } से { $to }।
result-turning-roll = **टर्निंग पॉइंट, चाल { $number }:**
result-swing = इससे { $name } का चांस { $before } से { $after } हुआ।
result-luck = किस्मत
result-luckiest = सबसे लकी
result-least-unlucky = सबसे कम अनलकी
result-unluckiest = सबसे अनलकी
result-least-lucky = सबसे कम लकी
result-luck-saved =
    { $count ->
        [one] **{ $label }:** { $name } ने { $turns } बारी बचाई।
       *[other] **{ $label }:** { $name } ने { $turns } बारियाँ बचाईं।
    }
result-luck-lost =
    { $count ->
        [one] **{ $label }:** { $name } ने { $turns } बारी गँवाई।
       *[other] **{ $label }:** { $name } ने { $turns } बारियाँ गँवाईं।
    }
result-luck-average = **{ $label }:** { $name } की किस्मत औसत रही।
result-even-saved =
    { $count ->
        [one] **किस्मत:** बराबर। हर खिलाड़ी ने { $turns } बारी बचाई।
       *[other] **किस्मत:** बराबर। हर खिलाड़ी ने { $turns } बारियाँ बचाईं।
    }
result-even-lost =
    { $count ->
        [one] **किस्मत:** बराबर। हर खिलाड़ी ने { $turns } बारी गँवाई।
       *[other] **किस्मत:** बराबर। हर खिलाड़ी ने { $turns } बारियाँ गँवाईं।
    }
result-even-average = **किस्मत:** बराबर। सबकी औसत रही।
result-picks = **पासा चुनने में गँवाई बारियाँ:** { $players }।
result-costliest = **सबसे महँगी चूक:** { $name } ने { $square } पर { $face } चुना।
result-better-pick =
    { $count ->
        [one] { $face } से { $turns } बारी बचती।
       *[other] { $face } से { $turns } बारियाँ बचतीं।
    }
result-costliest-way = **सबसे महँगी चूक:** { $name } ने { $from } से { $to } पर जाना चुना।
result-better-way =
    { $count ->
        [one] { $to } पर जाने से { $turns } बारी बचती।
       *[other] { $to } पर जाने से { $turns } बारियाँ बचतीं।
    }
result-no-chart = गोटी कटने के नियम में सटीक चांस नहीं निकलते, इसलिए चार्ट नहीं है। बारियाँ ऐसे गिनी हैं मानो सब अकेले खेले हों।
result-no-chart-items = आइटम होने पर सटीक चांस नहीं निकलते, इसलिए चार्ट नहीं है। किस्मत में सिर्फ़ पासे गिने हैं।
result-chart-alt = हर खिलाड़ी के जीतने के चांस का चार्ट, चाल-दर-चाल।
result-chart-alt-best-play = बेहतरीन खेल पर हर खिलाड़ी के जीतने के चांस का चार्ट, चाल-दर-चाल।
result-chart-peak = { $name } का चांस { $chance } तक पहुँचा।
result-replay =
    { $rolls ->
        [one] **{ $board } का रीप्ले**, { $rolls } चाल
       *[other] **{ $board } का रीप्ले**, { $rolls } चालें
    }
result-replay-alt =
    { $rolls ->
        [one] बोर्ड { $board } पर { $rolls } चाल का एनिमेशन। लॉग में यही सब शब्दों में है।
       *[other] बोर्ड { $board } पर सभी { $rolls } चालों का एनिमेशन। लॉग में यही सब शब्दों में है।
    }

## The lobby of a game in turns

lobby-heading = साँप-सीढ़ी: { $board }
lobby-aim = जो पहले खाना { $square } पर पहुँचे, जीत उसकी। { $rules } लागू हैं:
lobby-clock = हर बारी का समय: { $length }। फिर बॉट आपके लिए पासा फेंकेगा। लगातार तीन बारियाँ छूटीं, तो आप बाहर।
lobby-cannot-post = बॉट यहाँ खुद पोस्ट नहीं कर सकता, इसलिए आपके लिए पासा तभी फेंकेगा जब कोई और खिलाड़ी कुछ करे।
lobby-host = { $name } (होस्ट)
lobby-rematch = **रीमैच!** { $players } का इंतज़ार है।
lobby-invited = { $players }: आपने इस गेम के लिए बुलाने को कहा था।
lobby-how = खेलने के लिए **जुड़ें** दबाएँ। होस्ट **शुरू** दबाएँ।
lobby-closes = गेम शुरू न हुआ, तो लॉबी { $when } बंद होगी।
lobby-change-rules = नियम बदलें
lobby-change-board = बोर्ड बदलें
lobby-change-style = स्टाइल बदलें
lobby-choice-minutes = { $choice } · चार लोगों में { $minutes } मिनट
lobby-board-classic = { $size } खाने, सबका जाना-पहचाना बोर्ड
lobby-board-sprint = { $size } खाने, फटाफट गेम के लिए
lobby-board-odyssey = { $size } खाने, लंबी चढ़ाई और लंबी फिसलन के साथ
lobby-board-carnival = { $size } खाने, टेलीपोर्ट, स्प्रिंग और फ़्रीज़ के साथ
lobby-board-crossroads = { $size } खाने और दोराहे: छोटा पर जोखिम भरा रास्ता, या लंबा पर सुरक्षित
lobby-board-saved = { $size } खाने, इसी सर्वर पर बना
lobby-style-emoji = छोटा ग्रिड, जो तुरंत बदलता है
lobby-style-picture = आपके अवतारों के साथ बोर्ड की तस्वीर, थोड़ी धीमी
lobby-style-text = सिर्फ़ वाक्य, स्क्रीन रीडर के लिए
button-lobby-join = जुड़ें
button-lobby-start = शुरू
button-lobby-add-bot = बॉट जोड़ें
button-lobby-leave = छोड़ें
button-lobby-play-bot = बॉट से खेलें
button-lobby-call-me = अगले गेम में मुझे बुलाएँ
button-lobby-add-strong-bot = माहिर बॉट जोड़ें
button-lobby-remove-bot = बॉट हटाएँ
lobby-thread-name = { $host } के साथ { $board }
lobby-thread-opened = { $name } ने { $channel } में { $board } का गेम खोला है। वहाँ जाकर जुड़ें।
lobby-channel-taken = इस चैनल में पहले से एक गेम है। उसे `/snl board` से देखें; होस्ट या मॉडरेटर उसे `/snl stop` से खत्म कर सकते हैं। आपका गेम अलग थ्रेड में खुल सकता है।
lobby-channel-abandoned = इस चैनल में एक गेम है, पर 15 मिनट से कोई खेला नहीं। चाहें तो उसे हमेशा के लिए खत्म करके अपना खोलें।
lobby-channel-abandoned-or-thread = इस चैनल में एक गेम है, पर 15 मिनट से कोई खेला नहीं। चाहें तो उसे हमेशा के लिए खत्म करके अपना खोलें, या अपना गेम थ्रेड में खोलें।
button-lobby-thread = थ्रेड खोलें
button-lobby-end = खत्म करें
lobby-watching = आप इस गेम में नहीं हैं, और अब जुड़ने का समय निकल गया है। चाहें तो इस चैनल में अगला गेम खुलने पर आपको पिंग मिल सकता है।
lobby-may-join = आप इस गेम में नहीं हैं। जब तक कोई आधे रास्ते तक न पहुँचे, आप शुरुआत के खाने से जुड़ सकते हैं।
lobby-call-on = इस चैनल में अगला गेम खुलने पर आपको एक बार पिंग मिलेगा।
lobby-call-off = अगले गेम के लिए आपको पिंग नहीं मिलेगा।
lobby-calls-full = अगले गेम की सीटों से ज़्यादा लोग कह चुके हैं। `/snl new thread:true` से अपना गेम खोलें।
lobby-not-alone = इस बीच कोई जुड़ गया है। **शुरू** दबाएँ, या उससे पहले **बॉट जोड़ें**।
lobby-alone = अभी और कोई नहीं जुड़ा। इंतज़ार करें, **बॉट से खेलें** दबाएँ, या `/snl start` से अकेले खेलें।
lobby-host-starts = आपको सीट मिल गई है। होस्ट के गेम शुरू करने का इंतज़ार करें।
lobby-host-starts-named = आपको सीट मिल गई है। होस्ट { $name } के गेम शुरू करने का इंतज़ार करें।
lobby-anyone-starts = पाँच मिनट तक कुछ न हो, तो सीट वाला कोई भी खिलाड़ी शुरू कर सकता है।
lobby-kicked = आपको इस गेम से हटाया गया था, इसलिए दोबारा सीट नहीं मिलेगी। अगले में जुड़ें।
lobby-crooked-sides = `sides` सिर्फ़ सामान्य पासे के लिए है। `dice` या `sides` में से एक हटा दें।
lobby-unknown-die = यह कोई पासा नहीं है। लिखें: `lucky` जैसा नाम, `none`, 6 तक पासे जिनका जोड़ 40 से ज़्यादा न हो, जैसे `2d6`, या पूरी संख्याओं में 20 तक वज़न, जैसे `19:19:19:3`।
lobby-in-thread = { $channel } में आपकी एक लॉबी खुली है। उसमें खेलें, या वहीं `/snl stop` से उसे बंद करें।
lobby-no-bot = इस लॉबी में कोई बॉट नहीं है। चाहिए तो **बॉट जोड़ें** दबाएँ।
lobby-not-abandoned = वह गेम फिर खेला जा रहा है, इसलिए चलता रहेगा। `/snl board` से देखें।
lobby-no-thread-here = बॉट यहाँ थ्रेड नहीं खोल सकता। `thread` हटा दें, या किसी सर्वर का ऐसा टेक्स्ट चैनल चुनें जहाँ बॉट के पास “पब्लिक थ्रेड बनाएँ” और “थ्रेड में मैसेज भेजें” अनुमति हो।
lobby-thread-failed = Discord ने थ्रेड नहीं खोला, इसलिए गेम नहीं खुला। फिर कोशिश करें, या `thread:false` दें।
lobby-thread-underway = आपके लिए थ्रेड पहले से खुल रहा है। वह अभी इस चैनल में दिखेगा।
lobby-full = सभी 12 सीटें भर गई हैं। `/snl new thread:true` से दूसरा गेम खोलें।

## The board of a game in turns

turn-heading-spoken = **{ $board }** में { $size } खाने और { $rules } हैं।
turn-crooked-spoken = पासा बेईमान है।
turn-crooked = बेईमान पासा
turn-place = { $name }: { $square } पर
turn-place-frozen =
    { $turns ->
        [one] { $name }: { $square } पर, { $turns } बारी तक फ़्रीज़
       *[other] { $name }: { $square } पर, { $turns } बारियों तक फ़्रीज़
    }
turn-place-out = { $name }: बाहर
turn-spoken-start = { $name } की गोटी शुरुआत पर है
turn-spoken-start-frozen =
    { $turns ->
        [one] { $name } की गोटी शुरुआत पर है, { $turns } बारी तक फ़्रीज़
       *[other] { $name } की गोटी शुरुआत पर है, { $turns } बारियों तक फ़्रीज़
    }
turn-spoken-place = { $name } की गोटी { $square } पर है
turn-spoken-place-frozen =
    { $turns ->
        [one] { $name } की गोटी { $square } पर है, { $turns } बारी तक फ़्रीज़
       *[other] { $name } की गोटी { $square } पर है, { $turns } बारियों तक फ़्रीज़
    }
turn-spoken-finished = { $name } की गोटी मंज़िल पर है
turn-note-autoplay = (ऑटोप्ले)
turn-note-away = (गैरहाज़िर)
turn-note-last-miss = (आखिरी मौका)
turn-yours = **आपकी बारी,** { $name }।
turn-clock = समय { $when } खत्म।
turn-last-miss = एक और बारी छूटी, तो आप बाहर।
turn-last-absence = यह बारी छूटी, तो आपको हटाया जा सकता है।
turn-paused-roll = **गेम पॉज़ है।** होस्ट के जारी करने पर { $name } को पासा फेंकना है।
turn-paused-pick = **गेम पॉज़ है।** होस्ट के जारी करने पर { $name } को चाल चुननी है।
button-turn-roll = फेंकें
button-turn-picture = तस्वीर
button-turn-odds = चांस
button-turn-resume = जारी करें
button-turn-autoplay = ऑटोप्ले
button-turn-take-over = खुद खेलें
button-turn-roll-for = उनके लिए फेंकें
button-turn-drop = { $name } को हटाएँ
button-turn-pings-off = मुझे पिंग न करें
turn-board-moved = गेम अब नीचे है।
turn-pings-on = किसी गेम में आपका इंतज़ार होगा, तो आपको पिंग मिलेगा।
turn-pings-off = आपकी बारी पर अब पिंग नहीं मिलेगा। `/snl pings` से इसे फिर चालू करें।
turn-only = यह सिर्फ़ बारी वाले गेम के लिए है। इवेंट में कौन आगे है, `/snl standings` में देखें।
turn-kick-yourself = यह तो आप ही हैं। अपनी सीट `/snl leave` से छोड़ें।
turn-autoplay-on = आप पहले से ऑटोप्ले पर हैं। उसे बंद करने के लिए **खुद खेलें** दबाएँ।
turn-drop-yourself = यह तो आप ही हैं। बने रहने के लिए अपनी बारी पर पासा फेंकें या **ऑटोप्ले** दबाएँ, वरना `/snl leave` चलाएँ।
turn-autoplay-off = आप ऑटोप्ले पर नहीं हैं, गेम आपके ही हाथ में है। बोर्ड पर आपका नाम आए, तब पासा फेंकें।
turn-not-absent = { $name } की वापसी हो गई है, इसलिए अब हटा नहीं सकते।
turn-overdue = बारी { $name } की है, पर दो मिनट से कोई चाल नहीं आई। चाहें तो उनके लिए पासा फेंक दें।

## Odds

odds-heading = यहाँ से जीतने के चांस
odds-heading-estimated = यहाँ से जीतने के अनुमानित चांस
odds-player =
    { $count ->
        [one] { $name } { $chance }, मंज़िल से करीब { $turns } बारी दूर
       *[other] { $name } { $chance }, मंज़िल से करीब { $turns } बारियाँ दूर
    }
odds-exact = बोर्ड, नियमों और पासे से निकाला गया सटीक हिसाब।
odds-close = यह बोर्ड इतना धीमा है कि ये करीबी अनुमान हैं।
odds-simulated = गोटी कटने से खिलाड़ियों का एक-दूसरे पर असर पड़ता है, इसलिए ये { $games } सिम्युलेटेड गेम से निकाले गए हैं।
odds-too-long = इस गेम के चांस नहीं निकल सकते। गोटी कटने से खिलाड़ियों का एक-दूसरे पर असर पड़ता है, इसलिए सटीक हिसाब नहीं होता, और यहाँ से गेम सिम्युलेट करने के लिए बहुत लंबा है।
odds-simulated-items = आइटम होने पर सटीक चांस नहीं निकलते, इसलिए ये { $games } सिम्युलेटेड गेम से निकाले गए हैं, जहाँ सब बॉट की तरह आइटम चलाते हैं।
odds-too-long-items = इस गेम के चांस नहीं निकल सकते। आइटम होने पर सटीक हिसाब नहीं होता, और यहाँ से गेम सिम्युलेट करने के लिए बहुत लंबा है।
odds-best-play = ये बेहतरीन खेल मानकर निकाले हैं: सब वही चाल चुनें जिससे सबसे कम बारियाँ लगें।
odds-before-throw = ये इस बार पासा फेंकने से पहले के हैं, इसलिए नहीं बताते कि कौन-सी चाल बेहतर है।

## Boards: common words

board-name-generated = ऑटो बोर्ड { $seed }
board-task-without-title = खाना { $square }

## Boards: how one plays

analysis-turns =
    { $amount ->
        [one] एक खिलाड़ी को औसतन { $average } बारी चाहिए: कम से कम { $least }, आधे गेम { $median } के अंदर, और 95% गेम { $most } के अंदर।
       *[other] एक खिलाड़ी को औसतन { $average } बारियाँ चाहिए: कम से कम { $least }, आधे गेम { $median } के अंदर, और 95% गेम { $most } के अंदर।
    }
analysis-turns-alone =
    { $amount ->
        [one] अकेले खिलाड़ी को औसतन { $average } बारी चाहिए: कम से कम { $least }, आधे गेम { $median } के अंदर, और 95% गेम { $most } के अंदर।
       *[other] अकेले खिलाड़ी को औसतन { $average } बारियाँ चाहिए: कम से कम { $least }, आधे गेम { $median } के अंदर, और 95% गेम { $most } के अंदर।
    }
analysis-best-play = ये आँकड़े बेहतरीन खेल मानकर हैं: हमेशा वही चाल जिससे सबसे कम बारियाँ लगें।
analysis-worst-snake = सबसे ज़्यादा डसने वाला साँप: { $from }→{ $to }, हर खिलाड़ी को { $times } बार।
analysis-best-ladder = सबसे ज़्यादा चढ़ी जाने वाली सीढ़ी: { $from }→{ $to }, हर खिलाड़ी { $times } बार।
analysis-unreachable = { $squares } पर कोई नहीं पहुँच सकता।
analysis-fork = { $square } के दोराहे पर तेज़ रास्ता { $branches } जाता है।
analysis-branch = { $share } मौकों पर { $square } से होकर
analysis-fork-even = { $square } के दोराहे पर कोई रास्ता दूसरे से तेज़ नहीं है।
analysis-shortcut = { $next } से जाने पर { $squares } छूट जाते हैं, क्योंकि { $last } के बाद { $next } आता है। दो अलग शाखाओं के लिए { $last } को वहाँ तक का रूट दें जहाँ वे मिलती हैं।
analysis-more-forks =
    { $forks ->
        [one] { $forks } दोराहा और है।
       *[other] { $forks } दोराहे और हैं।
    }
analysis-branch-never = { $squares } से होकर जाने वाला रास्ता कभी ज़्यादा तेज़ नहीं पड़ता। वह शाखा छोटी करें, या दूसरी पर साँप रखें।
analysis-unsettled = यह बोर्ड इतना धीमा है कि सिर्फ़ औसत और सबसे कम वाला आँकड़ा ही सटीक है।
analysis-drags = यह गेम बहुत खिंचेगा। मंज़िल के पास के साँप छोटे करें, सीढ़ियाँ जोड़ें, या छोटा बोर्ड लें।
analysis-too-long-to-simulate =
    { $players ->
        [one] गोटी कटने के नियम में { $players } खिलाड़ी के सटीक आँकड़े नहीं निकलते, और ऐसे गेम सिम्युलेट करने के लिए बहुत लंबे हैं।
       *[other] गोटी कटने के नियम में { $players } खिलाड़ियों के सटीक आँकड़े नहीं निकलते, और ऐसे गेम सिम्युलेट करने के लिए बहुत लंबे हैं।
    }
analysis-table =
    { $players ->
        [one] { $players } खिलाड़ी का गेम { $rounds } राउंड चलता है: { $seconds } सेकंड प्रति चाल पर करीब { $time }।
       *[other] { $players } खिलाड़ियों का गेम { $rounds } राउंड चलता है: { $seconds } सेकंड प्रति चाल पर करीब { $time }।
    }
analysis-table-estimated =
    { $players ->
        [one] { $players } खिलाड़ी का गेम लगभग { $rounds } राउंड चलता है: { $seconds } सेकंड प्रति चाल पर करीब { $time }।
       *[other] { $players } खिलाड़ियों का गेम लगभग { $rounds } राउंड चलता है: { $seconds } सेकंड प्रति चाल पर करीब { $time }।
    }
analysis-table-over-a-year =
    { $players ->
        [one] { $players } खिलाड़ी का गेम { $rounds } राउंड चलता है: { $seconds } सेकंड प्रति चाल पर साल भर से ज़्यादा।
       *[other] { $players } खिलाड़ियों का गेम { $rounds } राउंड चलता है: { $seconds } सेकंड प्रति चाल पर साल भर से ज़्यादा।
    }
analysis-table-estimated-over-a-year =
    { $players ->
        [one] { $players } खिलाड़ी का गेम लगभग { $rounds } राउंड चलता है: { $seconds } सेकंड प्रति चाल पर साल भर से ज़्यादा।
       *[other] { $players } खिलाड़ियों का गेम लगभग { $rounds } राउंड चलता है: { $seconds } सेकंड प्रति चाल पर साल भर से ज़्यादा।
    }
analysis-seats = सीट के हिसाब से जीतने का चांस: { $chances }।
analysis-estimated = गोटी कटने से खिलाड़ियों का एक-दूसरे पर असर पड़ता है, इसलिए साथ खेलने के आँकड़े { $games } सिम्युलेटेड गेम से लगाए अनुमान हैं। बाकी अकेले खिलाड़ी के हैं।
analysis-estimated-items = आइटम होने पर सटीक आँकड़े नहीं निकलते, इसलिए साथ खेलने के आँकड़े { $games } सिम्युलेटेड गेम से लगाए अनुमान हैं। बाकी बिना आइटम के अकेले खिलाड़ी के हैं।
analysis-too-long-with-items = आइटम होने पर साथ खेलने के सटीक आँकड़े नहीं निकलते, और ऐसे गेम सिम्युलेट करने के लिए बहुत लंबे हैं।
analysis-none-playable = { $size } खानों का ऐसा कोई बोर्ड नहीं मिला जो इन नियमों और इस पासे से पूरा हो सके। इनमें से कुछ बदलें।
analysis-none-playable-at-all = ऐसा कोई बोर्ड नहीं मिला जो इन नियमों और इस पासे से पूरा हो सके। इनमें से कुछ बदलें।
analysis-nearest = इस अवधि का कोई संतुलित बोर्ड नहीं मिला। सबसे करीबी बोर्ड { $nearest } बारियों का था, इसलिए उसके आसपास की अवधि माँगें।
analysis-reach = { $size } खानों के संतुलित बोर्ड करीब { $shortest } से { $longest } बारियों के होते हैं, और सबसे करीबी बोर्ड { $nearest } का मिला। इस दायरे के ठीक अंदर की अवधि माँगें, या साइज़ या सीड बदलें।
analysis-reach-over-a-million = { $size } खानों के संतुलित बोर्ड करीब { $shortest } से लेकर दस लाख से ज़्यादा बारियों के होते हैं, और सबसे करीबी बोर्ड { $nearest } का मिला। इस दायरे के ठीक अंदर की अवधि माँगें, या साइज़ या सीड बदलें।
analysis-heading = { $size } खाने, { $rules }:
analysis-heading-with-tasks = { $size } खाने, { $tasks } टास्क, { $rules }:
analysis-task = खाना { $square }: **{ $title }**
analysis-tasks-met =
    { $tasks ->
        [one] एक टीम को रास्ते में करीब { $tasks } टास्क मिलता है।
       *[other] एक टीम को रास्ते में करीब { $tasks } टास्क मिलते हैं।
    }
analysis-tasks-counted = एक से ज़्यादा मात्रा वाले टास्क: { $tasks }।
analysis-tasks-pictured = तस्वीर वाले टास्क: { $tasks }।
analysis-pools = टास्क इन पूल से निकाले जाते हैं: { $pools }।
analysis-stops = वहाँ से गुज़रने वाली हर टीम { $squares } पर रुकती है।
analysis-jumps =
    { $ladders ->
        [one] इसमें { $ladders } सीढ़ी और { $snakes } साँप हैं।
       *[other] इसमें { $ladders } सीढ़ियाँ और { $snakes } साँप हैं।
    }
analysis-no-task = { $squares } पर कोई टास्क नहीं है।
analysis-tasks-passed = { $squares } पर कोई टीम कभी नहीं ठहरती, इसलिए वहाँ के टास्क कभी नहीं होंगे।

## Boards: designing and saving

board-not-saved = अभी सेव नहीं हुआ।
board-squares-added =
    { $added ->
        [one] कोई टास्क न छूटे, इसलिए सीढ़ियों और साँपों के लिए { $added } खाली खाना जोड़ा गया। आगे के टास्क के नंबर बदल गए हैं।
       *[other] कोई टास्क न छूटे, इसलिए सीढ़ियों और साँपों के लिए { $added } खाली खाने जोड़े गए। आगे के टास्क के नंबर बदल गए हैं।
    }
board-would-replace =
    { $amount ->
        [one] सेव करने पर यह { $boards } की जगह लेगा; पुराना बोर्ड आपको फ़ाइल में मिल जाएगा।
       *[other] सेव करने पर यह { $boards } की जगह लेगा; पुराने बोर्ड आपको फ़ाइल में मिल जाएँगे।
    }
board-newer-saved = **आपके एडिट करने के दौरान { $boards } का नया वर्ज़न सेव हुआ है।** उसके बदलाव इसमें नहीं हैं। सेव वाला `/snl-mod board export` से मिलेगा।
board-loses-forks = सेव किए बोर्ड में दोराहे हैं, इस वर्ज़न में नहीं।
board-loses-jumps = सेव किए बोर्ड में सीढ़ियाँ या साँप हैं, इस वर्ज़न में नहीं।
board-loses-pictures = सेव किए बोर्ड में टास्क की तस्वीरें हैं, इस वर्ज़न में नहीं।
board-no-room = इस सर्वर में 100 बोर्ड हैं, और यही सीमा है। सेव करने से पहले `/snl-mod board delete` से जगह बनाएँ, या इसे उस बोर्ड का नाम दें जिसे बदलना है।
board-faults =
    { $faults ->
        [one] इस बोर्ड में { $faults } गड़बड़ी है।
       *[other] इस बोर्ड में { $faults } गड़बड़ियाँ हैं।
    }
board-faults-in-file = पूरी लिस्ट नीचे की फ़ाइल में है।
board-remarks-heading = क्या माना गया, क्या छोड़ा गया
board-remarks-in-file = बाकी बातें remarks.txt फ़ाइल में हैं।
board-change-columns = किसी कॉलम का इस्तेमाल गलत हो, तो उसे नीचे बदलें।
board-edit-again = कुछ खोया नहीं है: **एडिट** से आपका टेक्स्ट वापस आ जाएगा।
board-import-again = फ़ाइल ठीक करके फिर इंपोर्ट करें।
board-playable-under = यह जैसा है, वैसा ही { $rules } नियमों से खेला जा सकता है।
button-board-edit = एडिट
button-board-add-jumps = साँप और सीढ़ियाँ जोड़ें
button-board-lay-anew = नए सिरे से लगाएँ
button-board-save = सेव करें
button-board-replace = सेव करके बदलें
button-board-replace-newer = नए वर्ज़न की जगह रखें
button-board-preview-under = { $rules } नियमों से प्रीव्यू
board-form-title = बोर्ड डिज़ाइन करें
board-form-text = बोर्ड, हर चीज़ के लिए एक लाइन
board-form-text-hint = size 60 · ladder 4 14 · snake 17 7 · teleport 20 55 · spring 12 · freeze 33 1 · stop 41 · note 5 वाह
board-form-example-name = मेरा बोर्ड
board-form-name = नाम
board-form-name-hint = फ़ाइल वाला नाम रखना हो, तो खाली छोड़ें।
board-saved = **{ $board }** सेव हो गया।
board-saved-default = यह इस सर्वर का डिफ़ॉल्ट बोर्ड है।
board-saved-use = यहाँ कोई भी इसे `/snl new` में चुन सकता है, और `/snl-mod settings` से यह डिफ़ॉल्ट बन सकता है।
board-saved-race = इसी चैनल में इस पर रेस बनाने के लिए इवेंट का प्रकार चुनें, या आम नियमों के लिए बटन दबाएँ। दूसरे चैनल के लिए वहाँ `/snl-mod event race` चलाएँ। पहले प्रीव्यू मिलेगा।
board-saved-pictures = इसे `/snl new` से खेलने वाले हर किसी को इसके टास्क की तस्वीरें दिखती हैं, सिवाय तब जब किसी रेस ने उन्हें छिपा रखा हो।
button-race-set-up = यहाँ रेस बनाएँ
race-field-review = रिव्यू चैनल
race-field-review-hint = जो सिर्फ़ मॉडरेटर को दिखे। सबूत भरोसे पर मान्य हों, तो खाली छोड़ें
race-field-dice = पासे
race-field-dice-hint = जैसे 2d6, d4, none, या 19:19:19:3 जैसे वज़न। एक पासे के लिए खाली छोड़ें
race-field-earned = एक सबूत से ज़्यादा से ज़्यादा कितने खाने
race-field-earned-hint = पासे की जगह हर सबूत बताता है कि कितना चलना है, जैसे 100 पन्नों पर एक खाना
race-field-draws = पूल से कितने टास्क निकलें
race-field-draws-hint = जैसे 3 में से 1: खाने पर तीन टास्क निकलते हैं, और एक करना होता है
race-field-finish-points = मंज़िल पर पहुँचने के पॉइंट
race-field-finish-points-hint = रैंक के हिसाब से, जैसे 10, 5, 3। आखिरी संख्या बाद की हर रैंक के लिए भी है
race-field-skip-cost = एक स्किप पर कितने पॉइंट कटें
race-field-skip-cost-hint = “और नियम” में स्किप की संख्या न हो, तो उनकी कोई सीमा नहीं
race-field-common-task = हर खाने के लिए एक ही टास्क
race-field-common-task-hint = जैसे “15 मिनट पढ़ें”। अपनी टास्क की शीट इस्तेमाल करनी हो, तो खाली छोड़ें
button-event-play = चालें और पॉइंट
race-kind-question = **इवेंट किस प्रकार का है?** हर प्रकार के अपने आम नियम हैं, और सबको कुछ दिखने से पहले आप उन्हें बदल सकते हैं।
race-kind-list = इवेंट का प्रकार चुनें
race-kind-tiles = टाइल रेस
race-kind-tiles-hint = टीमें पासा फेंकती हैं, और जिस खाने पर पहुँचें, उसका टास्क करती हैं
race-kind-ladder = टास्क की सीढ़ी
race-kind-ladder-hint = पासा नहीं: हर टास्क पूरा होने पर अगला मिलता है
race-kind-shuffle = शफ़ल किए टास्क
race-kind-shuffle-hint = पासा नहीं, और हर टीम को टास्क अपने अलग क्रम में मिलते हैं
race-kind-reading = रीडिंग चैलेंज
race-kind-reading-hint = सब अकेले और भरोसे पर खेलते हैं; जिसके सबसे ज़्यादा पॉइंट, जीत उसकी
race-kind-last = पिछली बार जैसा
board-replaced = इसने { $boards } की जगह ली है। अनडू करने के लिए अटैच की हुई फ़ाइल इंपोर्ट करें।
board-list-heading = बोर्ड
board-list-saved = **{ $board }**, { $size } खाने
board-list-built-in = **{ $board }**, { $size } खाने, बिल्ट-इन
board-list-default = (डिफ़ॉल्ट)
board-list-more = `/snl-mod board create`, `import` और `generate` से और बोर्ड जोड़ें।
board-exported = यह रहा **{ $board }**। इसे `/snl-mod board import` से वापस ला सकते हैं।
board-exported-with-pictures = यह रहा **{ $board }**, तस्वीरों के साथ। इसे `/snl-mod board import` से किसी भी सर्वर में ला सकते हैं।
board-deleted = **{ $board }** डिलीट हो गया। इसके गेम जस के तस हैं। इसे वापस लाने के लिए यह फ़ाइल इंपोर्ट करें।
board-deleted-default = वह डिफ़ॉल्ट बोर्ड था; अब डिफ़ॉल्ट **{ $board }** है। इसे `/snl-mod settings` से बदल सकते हैं।
board-sheet-number = शीट { $number }
board-sheet-chosen = यह शीट “{ $sheet }” है। कोई और चुनें।

## Boards: own art

art-on-grid = आर्टवर्क पर खाने { $rows } रो में हैं, हर रो में { $columns }। नंबर अपने खानों पर न बैठें, तो **ग्रिड फ़िट करें** दबाएँ। नीचे की लिस्ट से चुनें कि शुरुआत किस कोने से हो और आर्टवर्क के ऊपर क्या दिखे।
art-on-spots = हर खाना आर्टवर्क पर अपने `spot` पर है। नीचे की लिस्ट से चुनें कि उसके ऊपर क्या दिखे।
button-art-grid = ग्रिड फ़िट करें
art-change = आर्टवर्क में बदलाव करें
art-corner-bottom-left = नीचे बाएँ से शुरू करें
art-corner-bottom-right = नीचे दाएँ से शुरू करें
art-corner-top-left = ऊपर बाएँ से शुरू करें
art-corner-top-right = ऊपर दाएँ से शुरू करें
art-straight = हर रो एक ही दिशा में चले
art-winding = हर रो में दिशा पलटे
art-hide-jumps = साँप, सीढ़ियाँ और निशान छिपाएँ
art-show-jumps = साँप, सीढ़ियाँ और निशान दिखाएँ
art-hide-numbers = नंबर छिपाएँ
art-show-numbers = नंबर दिखाएँ
art-hide-tasks = टास्क छिपाएँ
art-show-tasks = टास्क दिखाएँ
art-remove = आर्टवर्क हटाएँ
art-rows = रो
art-columns = कॉलम
art-margins = ग्रिड के चारों ओर मार्जिन, प्रतिशत में
art-margins-hint = ऊपर, दाएँ, नीचे और बाएँ, जैसे 10 5 5 5। एक ही संख्या दें, तो वह चारों पर लागू होगी।
art-squares = खाने
art-squares-hint = हर सेल में एक खाने के लिए खाली छोड़ें।
art-bad-grid = रो और कॉलम के लिए 1 से { $most } तक की पूरी संख्या दें। **ग्रिड फ़िट करें** फिर दबाएँ।
art-grid-misfit = इस ग्रिड में { $cells } सेल हैं। बोर्ड में 2 से { $most } तक खाने होते हैं, हर एक अपने अलग सेल में। **ग्रिड फ़िट करें** फिर दबाएँ, और रो, कॉलम या खाने बदलें।
art-bad-margins = “{ $text }” सही मार्जिन नहीं हैं। **ग्रिड फ़िट करें** फिर दबाएँ, और प्रतिशत में एक या चार संख्याएँ दें, जैसे 5 या 10 5 5 5। तस्वीर का दसवाँ हिस्सा बचना चाहिए।
button-board-editor = एडिटर खोलें
board-editor-link = यह लिंक सिर्फ़ आपके लिए है। यह एक ही बार चलेगा, और { $when } एक्सपायर हो जाएगा।

## The editor

editor-name = बोर्ड का नाम
editor-undo = अनडू
editor-redo = रीडू
page-close = बंद करें
editor-remove = हटाएँ
editor-saved = सेव हो गया
editor-unsaved = अभी सेव नहीं हुआ, पर इस ब्राउज़र में रखा है
editor-unkept = सेव नहीं हुआ, और यह ब्राउज़र इसे रख नहीं सकता
editor-unsaved-found = इस ब्राउज़र में “{ $board }” पर { $date } का काम है, जो सेव नहीं हुआ।
editor-restore = वापस लाएँ
editor-discard = हटा दें
editor-rules = नियम
editor-players = खिलाड़ी
editor-open = फ़ाइल खोलें
editor-uploading = अपलोड हो रहा है…
editor-tab-tasks = टास्क
editor-tab-art = आर्टवर्क
editor-tab-analysis = आँकड़े
editor-figures = गेम की लंबाई
editor-turns = बारियाँ औसतन, एक खिलाड़ी के लिए
editor-time =
    { $players ->
        [one] { $players } खिलाड़ी के गेम के लिए
       *[other] { $players } खिलाड़ियों के गेम के लिए
    }
editor-spread = 20 में से 19 गेम { $most } बारियों के अंदर
editor-without-items = इन आँकड़ों में आइटम शामिल नहीं हैं। Discord के प्रीव्यू में आइटम वाले गेम का अंदाज़ा मिलता है।
editor-faults = गड़बड़ियाँ और टिप्पणियाँ
editor-board = बोर्ड। तीर वाले बटनों से खाना बदलें, Enter से टूल चलाएँ, Delete से मिटाएँ, और नंबर वाले बटनों से टूल चुनें।
page-square = खाना { $square }
editor-landings = खाना { $square }: एक खिलाड़ी का यहाँ हर गेम में { $times } बार आना होता है।
editor-show-landings = कहाँ पहुँचते हैं, इसका ग्राफ़
editor-freeze-turns = छूटने वाली बारियाँ
page-zoom-in = ज़ूम इन
page-zoom-out = ज़ूम आउट
editor-tools = टूल
editor-tool-jump = सीढ़ी, साँप
editor-tool-teleport = टेलीपोर्ट
editor-tool-fork = दोराहा
editor-tool-join = शाखा का अंत
editor-tool-spring = स्प्रिंग
editor-tool-freeze = फ़्रीज़
editor-tool-stop = पड़ाव
editor-tool-gift = उपहार
editor-tool-task = टास्क
editor-tool-erase = मिटाएँ
editor-tool-grid = ग्रिड फ़िट करें
editor-tool-spots = क्रम से टैप करें
editor-hint-jump = सीढ़ी के लिए ऊपर, साँप के लिए नीचे खींचें, या दोनों खाने टैप करें। घेरे वाला सिरा खींचकर खिसकाएँ।
editor-hint-teleport = एक खाने से दूसरे तक खींचें, या दोनों पर टैप करें। टेलीपोर्ट दोनों तरफ़ काम करता है।
editor-hint-fork = दोराहे से उसकी दूसरी शाखा के पहले खाने तक खींचें। फिर पहली शाखा का अंत तय करें।
editor-hint-join = शाखा के आखिरी खाने से उस खाने तक खींचें जहाँ रास्ते फिर मिलते हैं।
editor-hint-spring = किसी खाने पर टैप करें। स्प्रिंग पर पहुँचने वाली गोटी उतनी ही चाल फिर चलती है।
editor-hint-freeze = किसी खाने पर टैप करें, और बोर्ड के नीचे तय करें कि कितनी बारियाँ छूटेंगी।
editor-hint-stop = किसी खाने पर टैप करें। पड़ाव पर रुके बिना कोई आगे नहीं जाता।
editor-hint-gift = किसी खाने पर टैप करें। जिसकी चाल उपहार पर खत्म हो, उसे एक आइटम मिलता है।
editor-hint-task = टास्क लिखने के लिए खाने पर टैप करें। इस टूल में उँगली से बोर्ड स्क्रॉल भी होता है।
editor-hint-erase = किसी खाने पर टैप करके वहाँ शुरू या खत्म होने वाली चीज़ हटाएँ।
editor-hint-grid = चारों कोने खींचकर आर्टवर्क के ग्रिड के कोनों पर रखें, और उसके रो और कॉलम की संख्या दें।
editor-hint-spots = आर्टवर्क में पहले से आखिरी तक हर खाने के बीच में टैप करें। बिंदु को खिसकाने के लिए उसे खींचें।
editor-hint-linking = अब दूसरा सिरा चुनें। रद्द करने के लिए पहले खाने पर फिर टैप करें या Esc दबाएँ।
editor-column-square = खाना
editor-column-title = टाइटल
editor-column-text = टेक्स्ट
editor-column-picture = तस्वीर
editor-column-count = मात्रा
editor-column-points = पॉइंट
editor-column-reward = इनाम
editor-column-choose = चुनें
editor-column-pool = पूल
editor-column-draw = निकालें
editor-column-note = नोट
editor-column-use = कॉलम { $number } का इस्तेमाल
editor-cell = { $column }, लाइन { $row }
editor-picture-upload = लाइन { $row } के लिए तस्वीर अपलोड करें
editor-row-remove = लाइन { $row } हटाएँ
editor-tasks-about = स्प्रेडशीट से सेल पेस्ट करें, या पेज पर फ़ाइल ड्रॉप करें। एक ही खाने वाली लाइनें विकल्प होती हैं, और “चुनें” बताता है कि उनमें से कितने करने हैं। जिस लाइन में “पूल” हो पर खाना नहीं, वह उस पूल में जुड़ती है। जिस लाइन में खाना और “पूल” दोनों हों, वह उस पूल से उतने टास्क निकालती है जितने “निकालें” में लिखे हैं। इनाम ऐसे लिखें: “shield”, “boost 3” या “skip”।
editor-art-add = अपना आर्टवर्क जोड़ें
editor-art-replace = तस्वीर बदलें
editor-art-about = या पेज पर तस्वीर ड्रॉप करें: 10 MB और 17 मेगापिक्सल तक की PNG, JPEG, GIF या WebP।
editor-art-corner = खाना 1
editor-art-top = ऊपर
editor-art-right = दाएँ
editor-art-bottom = नीचे
editor-art-left = बाएँ
editor-art-across = बाएँ से, प्रतिशत में
editor-art-down = ऊपर से, प्रतिशत में
editor-art-place = खाना { $square } रखें
editor-art-insert = इसके बाद एक खाना जोड़ें
editor-art-unplaced = कुछ खानों की जगह अभी आर्टवर्क पर तय नहीं है। “आर्टवर्क” में टैप करना जारी रखें, या बोर्ड को अपने रखे आखिरी खाने पर खत्म करें।
editor-art-end = बोर्ड { $square } पर खत्म करें
editor-import = इसे कैसे पढ़ा गया
editor-sheet = शीट
editor-import-found = खाने: { $size }। खास खाने: { $special }। टास्क: { $tasks }।
editor-import-partly = जो लाइनें पढ़ी नहीं जा सकीं, वे छोड़ दी हैं।
editor-import-all = सब कुछ लें
editor-import-add = इसके टास्क जोड़ें
editor-import-tasks = सिर्फ़ टास्क लें
editor-mend-first = कुछ सेव नहीं हुआ। लाल निशान वाली गड़बड़ियाँ ठीक करें, और फिर सेव करें।
editor-would-replace = सेव करने पर यह “{ $boards }” की जगह ले लेगा। चल रहे गेम अपनी कॉपी पर चलते रहेंगे।
editor-newer-saved = आपके एडिट करने के दौरान “{ $boards }” का नया वर्ज़न सेव हुआ है। उसके बदलाव इसमें नहीं हैं।
editor-pictures-lost =
    { $pictures ->
        [one] एक तस्वीर अब स्टोर में नहीं है, और छूट जाएगी। उसे रखने के लिए रद्द करें और उसे फिर अपलोड करें।
       *[other] { $pictures } तस्वीरें अब स्टोर में नहीं हैं, और छूट जाएँगी। उन्हें रखने के लिए रद्द करें और उन्हें फिर अपलोड करें।
    }
editor-saved-board = “{ $board }” सेव हो गया। Discord में इसे /snl new या /snl-mod event race से चुनें।
editor-saved-file = { $path } में सेव हो गया। इसे /snl-mod board import से बॉट को भेजें।
editor-saved-backup = इसमें पहले जो था, वह { $path } में है।
editor-download-replaced = पुराना “{ $board }” डाउनलोड करें
editor-offline = सर्वर से संपर्क नहीं हो पा रहा। आपका काम इस ब्राउज़र में रहेगा, इसलिए सर्वर के लौटने पर फिर कोशिश करें।
editor-slow-down = एक साथ बहुत कुछ हो गया। दस सेकंड बाद फिर कोशिश करें।
editor-too-many-boards = इस सर्वर में 100 बोर्ड हैं, और यही सीमा है। /snl-mod board delete से जगह बनाएँ, और फिर सेव करें।
editor-changed-meanwhile = किसी ने अभी-अभी इसी नाम का बोर्ड सेव किया है, इसलिए कुछ नहीं किया गया। आपका बोर्ड किसकी जगह लेगा, यह देखने के लिए फिर सेव करें।
editor-file-too-big = यह बहुत बड़ी है: सीमा { $megabytes } MB है।
editor-failed = यह नहीं हो पाया, और कुछ नहीं बदला। फिर कोशिश करें, या बॉट चलाने वाले को यह रेफ़रेंस दें: “{ $reference }”।

## A game's web page

button-play-watch = देखें
button-play-watch-replace = लिंक बदलें
watch-link = जिसके पास भी यह लिंक है, वह बिना लॉगिन के गेम देख सकता है। इसमें चैट नहीं दिखती।
watch-link-replaced = पुराना लिंक अब काम नहीं करता।
watch-turned-off = इस सर्वर ने वेब पेज बंद कर रखे हैं। मॉडरेटर इन्हें `/snl-mod settings` में चालू कर सकते हैं।
watch-unserved = बॉट चलाने वाले ने वेब पेज बंद कर दिए हैं। `/snl board` से गेम यहीं दिखता है।
watch-gone = इस पते पर कोई गेम नहीं है, या उसका लिंक बदल दिया गया है। मौजूदा लिंक के लिए Discord में “देखें” दबाएँ।
watch-loading = लोड हो रहा है…
watch-reconnecting = फिर से कनेक्ट हो रहा है…
watch-lobby = अभी शुरू नहीं हुआ
watch-paused = रुका हुआ
watch-over = खत्म
watch-until-start = { $time } में शुरू
watch-until-end = { $time } में खत्म
watch-until-turn = इस बारी में { $time } बाकी
watch-board = बोर्ड। तीर वाले बटनों से खाना बदलें, और Enter से उसकी जानकारी देखें।
watch-players = { $players } खिलाड़ी
watch-at-start = शुरुआत पर
watch-finished = मंज़िल पर
watch-left = बाहर
watch-to-roll = पासा फेंकना है
watch-to-move = आगे चलना है
watch-picking = चाल चुननी है
watch-on-task = टास्क पर
watch-progress = { $needs } में से { $done }
watch-in-review = रिव्यू का इंतज़ार
watch-search = नाम खोजें
watch-nobody-found = इस नाम का कोई नहीं है।
watch-moves = हाल की चालें
watch-here = अभी यहाँ: { $names }
watch-done = पूरा करने वाले: { $names }
watch-nobody = कोई नहीं
watch-tasks-hidden = इस रेस के टास्क छिपे हुए हैं।
watch-play = चलाएँ
watch-pause = रोकें
watch-latest = अभी
watch-roll-of = { $rolls } में से चाल { $roll }
watch-dice = पासे
watch-sealed = ये गेम खत्म होने तक सीलबंद हैं। उसके बाद यह पेज हर चाल जाँचता है।
watch-checking = हर चाल जाँची जा रही है…
watch-sound =
    { $rolls ->
        [0] इस ब्राउज़र में जाँचा गया: कोई चाल नहीं चली गई, और सीक्रेट सील से मेल खाता है।
        [one] इस ब्राउज़र में जाँचा गया: इकलौती चाल सीक्रेट से निकलती है, और सीक्रेट सील से मेल खाता है।
       *[other] इस ब्राउज़र में जाँचा गया: सभी { $rolls } चालें सीक्रेट से निकलती हैं, और सीक्रेट सील से मेल खाता है।
    }
watch-seal = सील, लॉबी वाली से मिलाने के लिए:
watch-secret = सीक्रेट:
watch-overlay = स्ट्रीम के लिए सादा वर्ज़न

## Boards: a server's defaults

board-defaults-unplayable = **बिना ऑप्शन के `/snl new` नहीं चलेगा:** डिफ़ॉल्ट बोर्ड ({ $board }) डिफ़ॉल्ट नियमों ({ $rules }) से नहीं खेला जा सकता।
board-defaults-mend = `/snl-mod settings` से `board` या `rules` बदलें, या `/snl-mod board edit` से बोर्ड ठीक करें।
board-defaults-both = इस सर्वर के डिफ़ॉल्ट हैं बोर्ड **{ $board }** और { $rules } नियम। `board` या `rules` ऑप्शन से दूसरे चुनें, या मॉडरेटर से कहें कि `/snl-mod settings` से इन्हें बदलें।
board-defaults-board = इस सर्वर का डिफ़ॉल्ट बोर्ड **{ $board }** है। `board` ऑप्शन से दूसरा चुनें, या मॉडरेटर से कहें कि `/snl-mod settings` से इसे बदलें।
board-defaults-rules = इस सर्वर के डिफ़ॉल्ट नियम { $rules } हैं। `rules` ऑप्शन से दूसरे चुनें, या मॉडरेटर से कहें कि `/snl-mod settings` से इन्हें बदलें।

## Boards: refusals

board-unknown = “{ $board }” नाम का कोई बोर्ड नहीं है। टाइप करते समय दिखने वाली लिस्ट से चुनें।
board-unplayable = यह बोर्ड इस तरह नहीं खेला जा सकता।
board-needs-die = बिना पासे के **{ $board }** पर कोई साँप से आगे नहीं निकल सकता। पासा लें, या बिना साँपों का बोर्ड बनाएँ: `/snl-mod board create` में `size: 30` जैसी एक पंक्ति काफ़ी है।
board-built-in = बिल्ट-इन बोर्ड डिलीट नहीं हो सकता। `/snl-mod settings` से किसी और को डिफ़ॉल्ट बना सकते हैं।
board-too-many = इस सर्वर में 100 बोर्ड हैं, और यही सीमा है। `/snl-mod board delete` से जगह बनाएँ।
board-too-long-to-edit = यह बोर्ड Discord के फ़ॉर्म के लिए बहुत लंबा है। इसे `/snl-mod board export` से लें, फ़ाइल बदलें, और इंपोर्ट करें।
board-too-long-for-form = यह बोर्ड Discord के फ़ॉर्म के लिए बहुत लंबा है, पर एडिटर के लिए नहीं।
board-picture-for-sheet = यह तस्वीर है, जबकि यहाँ शीट चाहिए। इसे बोर्ड का आर्टवर्क बनाने के लिए `/snl-mod board import` से भेजें।
board-editor-off = बॉट चलाने वाले ने एडिटर बंद कर दिया है। “एडिट” दबाएँ, या फ़ाइल इंपोर्ट करें।
board-editor-needs-bot = एडिटर के लिए बॉट का इस सर्वर का मेंबर होना ज़रूरी है, ताकि वह जाँच सके कि मॉडरेटर कौन है। बॉट को इनवाइट करें, और फिर कोशिश करें।
board-editor-closed = यह लिंक इस्तेमाल या एक्सपायर हो चुका है। नए लिंक के लिए Discord में “एडिटर खोलें” दबाएँ। जो काम सेव नहीं हुआ, वह इस ब्राउज़र में रहेगा।
board-rights-unknown = Discord ने नहीं बताया कि आप अब भी मॉडरेटर हैं या नहीं, इसलिए कुछ नहीं किया गया। थोड़ी देर में फिर कोशिश करें।
board-name-taken = इस प्रीव्यू के बाद “{ $board }” नाम का एक बोर्ड सेव हो चुका है, इसलिए यह सेव नहीं हुआ।
board-changed = इस प्रीव्यू के बाद “{ $board }” का नया वर्ज़न सेव हो चुका है, इसलिए यह सेव नहीं हुआ। सेव वाला `/snl-mod board export` से मिलेगा।
board-already-saved = **{ $board }** पहले ही सेव हो चुका है। इसे `/snl-mod board edit` से बदलें।
board-clash-edit = इसका नाम बदलने या इसे सेव वाले की जगह रखने के लिए **एडिट** दबाकर फिर सबमिट करें।
board-clash-import = फ़ाइल फिर इंपोर्ट करें: दोनों रखने हों तो `name` के साथ, और सेव वाले को बदलना हो तो उसके बिना।
board-cannot-return = पुराना बोर्ड आपको फ़ाइल में मिलता, पर बॉट के पास यहाँ “फ़ाइलें अटैच करें” अनुमति नहीं है, इसलिए कुछ नहीं बदला। अनुमति दें, या दूसरा चैनल इस्तेमाल करें।
board-minutes-out-of-reach = { $size } खानों का ऐसा कोई संतुलित बोर्ड नहीं मिला जो चार खिलाड़ियों के साथ { $minutes } मिनट चले। `size` हटा दें, या कोई और समय माँगें।
board-minutes-unmet = ऐसा कोई संतुलित बोर्ड नहीं मिला जो चार खिलाड़ियों के साथ { $minutes } मिनट चले। कोई और समय माँगें।
board-turns-and-minutes = `turns` और `minutes` दोनों अवधि बताते हैं। कोई एक दें।
board-no-room-for-fork = `fork` के लिए `size` कम से कम { $least } रखें और `tasks` न दें। टास्क वाले बोर्ड में दोराहा बनाने के लिए उसकी शीट में `next` कॉलम जोड़ें।
board-no-tasks = **{ $board }** में कोई टास्क नहीं है। पहले `/snl-mod board import` से अपनी लिस्ट इंपोर्ट करें।
board-size-of-tasks = **{ $board }** में { $size } खाने हैं, और उसके टास्क उन्हीं पर रहेंगे। `size` हटा दें।

## Boards: the columns of a sheet

column-use-square = खाने का नंबर
column-use-title = टास्क का टाइटल
column-use-text = टास्क का टेक्स्ट
column-use-picture = तस्वीर
column-use-count = कितनी मात्रा चाहिए
column-use-points = टास्क के पॉइंट
column-use-reward = टास्क का इनाम
column-use-choice = टास्क के विकल्प वाले खाने
column-use-choose = कितने टास्क करने हैं
column-use-pool = टास्क निकालने के पूल
column-use-draw = कितने टास्क निकलते हैं
column-use-stop = पड़ाव है या नहीं
column-use-kind = खाने का प्रकार
column-use-from = जंप कहाँ से शुरू होता है
column-use-jump = जंप कहाँ ले जाता है
column-use-next = अगले खाने, दोराहों के लिए
column-use-turns = फ़्रीज़ की बारियाँ
column-use-note = वहाँ पहुँचने वाले के लिए नोट
column-use-spot = आर्टवर्क पर खाने की जगह
column-use-ignore = छोड़ दिया गया
column-number = कॉलम { $number }
column-heading = कॉलम
column-line = “{ $column }” ({ $sample }): { $use }
column-line-shown = { $line }, यह कॉलम खिलाड़ियों को दिखता है
column-shown = खिलाड़ियों को दिखता है
column-more = और कॉलम…
button-column-use = “{ $column }” इस्तेमाल करें: { $use }
button-column-reset = कॉलम रीसेट करें
column-change = कोई कॉलम बदलें
column-question = “{ $column }” क्या है? यह “{ $sample }” से शुरू होता है। अभी की सेटिंग: { $use }।
column-choose-use = यह कॉलम है

## Boards: the spreadsheet template

template-heading-square = खाना
template-heading-task = कार्य
template-heading-description = विवरण
template-heading-picture = चित्र
template-heading-count = मात्रा
template-heading-to = गंतव्य
template-heading-stop = पड़ाव
template-yes = हाँ
template-first-task = मछली पकड़ें
template-first-text = कोई भी मछली चलेगी। स्क्रीनशॉट भेजें।
template-counted-task = पंख इकट्ठे करें
template-counted-text = मात्रा बताती है कि कितने चाहिए।
template-pictured-task = केक बनाएँ
template-pictured-text = तस्वीर के लिए https लिंक दें, या उस फ़ाइल का नाम जिसे इस शीट के साथ zip करना है।
template-stop-task = टीम की फ़ोटो लें
template-stop-text = कोई चाल पड़ाव से आगे नहीं जाती।
template-last-task = आखिरी बॉस को हराएँ
template-last-text = आखिरी रो मंज़िल है। साइज़ बदलने के लिए रो जोड़ें या हटाएँ।
template-blank-task = यहाँ अपना टास्क लिखें
template-here = यह रहा भरने के लिए एक बोर्ड, वर्कबुक और CSV में। कोई भी एक `/snl-mod board import` से वापस लाएँ।
template-about-rows = हर रो एक खाना है। साइज़ बदलने के लिए रो जोड़ें या हटाएँ।
template-about-jumps = **{ $to }** से सीढ़ी या साँप बनता है, और **{ $stop }** से ऐसा खाना जिससे आगे कोई चाल नहीं जाती।
template-about-pictures = **{ $picture }** में https लिंक दें, या उस फ़ाइल का नाम जिसे शीट के साथ .zip में रखना है।

## Boards: what makes one unplayable

fault-size = साइज़ { $size } है। 2 या उससे बड़ी पूरी संख्या दें।
fault-not-whole =
    { $kind ->
        [ladder] सीढ़ी { $place } में { $value } है, जो पूरी संख्या नहीं है।
        [snake] साँप { $place } में { $value } है, जो पूरी संख्या नहीं है।
        [teleport] टेलीपोर्ट { $place } में { $value } है, जो पूरी संख्या नहीं है।
        [spring] { $place } वाले स्प्रिंग में { $value } है, जो पूरी संख्या नहीं है।
        [freeze] { $place } वाले फ़्रीज़ में { $value } है, जो पूरी संख्या नहीं है।
        [gift] { $place } वाले उपहार में { $value } है, जो पूरी संख्या नहीं है।
       *[stop] { $place } वाले पड़ाव में { $value } है, जो पूरी संख्या नहीं है।
    }
fault-off-board =
    { $kind ->
        [ladder] सीढ़ी { $place } बोर्ड से बाहर है ({ $ends } पर)। खाने 1 से { $size } तक हैं।
        [snake] साँप { $place } बोर्ड से बाहर है ({ $ends } पर)। खाने 1 से { $size } तक हैं।
        [teleport] टेलीपोर्ट { $place } बोर्ड से बाहर है ({ $ends } पर)। खाने 1 से { $size } तक हैं।
        [spring] { $place } वाला स्प्रिंग बोर्ड से बाहर है ({ $ends } पर)। खाने 1 से { $size } तक हैं।
        [freeze] { $place } वाला फ़्रीज़ बोर्ड से बाहर है ({ $ends } पर)। खाने 1 से { $size } तक हैं।
        [gift] { $place } वाला उपहार बोर्ड से बाहर है ({ $ends } पर)। खाने 1 से { $size } तक हैं।
       *[stop] { $place } वाला पड़ाव बोर्ड से बाहर है ({ $ends } पर)। खाने 1 से { $size } तक हैं।
    }
fault-off-any-board =
    { $kind ->
        [ladder] सीढ़ी { $place } बोर्ड से बाहर है ({ $ends } पर)। खाने 1 से शुरू होते हैं।
        [snake] साँप { $place } बोर्ड से बाहर है ({ $ends } पर)। खाने 1 से शुरू होते हैं।
        [teleport] टेलीपोर्ट { $place } बोर्ड से बाहर है ({ $ends } पर)। खाने 1 से शुरू होते हैं।
        [spring] { $place } वाला स्प्रिंग बोर्ड से बाहर है ({ $ends } पर)। खाने 1 से शुरू होते हैं।
        [freeze] { $place } वाला फ़्रीज़ बोर्ड से बाहर है ({ $ends } पर)। खाने 1 से शुरू होते हैं।
        [gift] { $place } वाला उपहार बोर्ड से बाहर है ({ $ends } पर)। खाने 1 से शुरू होते हैं।
       *[stop] { $place } वाला पड़ाव बोर्ड से बाहर है ({ $ends } पर)। खाने 1 से शुरू होते हैं।
    }
fault-ladder-not-up = सीढ़ी { $place } ऊपर नहीं जाती। इसके सिरे उलट दें, या इसे साँप बना दें।
fault-snake-not-down = साँप { $place } नीचे नहीं जाता। इसके सिरे उलट दें, या इसे सीढ़ी बना दें।
fault-teleport-to-itself = टेलीपोर्ट { $place } के दोनों सिरे एक ही खाने पर हैं। एक को खिसकाएँ।
fault-freeze-without-turns = { $place } वाले फ़्रीज़ में कोई बारी नहीं जाती। इसे 1 या ज़्यादा दें।
fault-on-start =
    { $kind ->
        [ladder] सीढ़ी { $place } का पहला सिरा 0 यानी शुरुआत पर है, जहाँ कुछ नहीं रख सकते। इसे खिसकाएँ।
        [snake] साँप { $place } का मुँह 0 यानी शुरुआत पर है, जहाँ कुछ नहीं रख सकते। इसे खिसकाएँ।
        [teleport] टेलीपोर्ट { $place } का सिरा 0 यानी शुरुआत पर है, जहाँ कुछ नहीं रख सकते। इसे खिसकाएँ।
        [spring] { $place } वाला स्प्रिंग 0 यानी शुरुआत पर है, जहाँ कुछ नहीं रख सकते। इसे खिसकाएँ।
        [freeze] { $place } वाला फ़्रीज़ 0 यानी शुरुआत पर है, जहाँ कुछ नहीं रख सकते। इसे खिसकाएँ।
        [gift] { $place } वाला उपहार 0 यानी शुरुआत पर है, जहाँ कुछ नहीं रख सकते। इसे खिसकाएँ।
       *[stop] { $place } वाला पड़ाव 0 यानी शुरुआत पर है, जहाँ कुछ नहीं रख सकते। इसे खिसकाएँ।
    }
fault-on-finish =
    { $kind ->
        [ladder] सीढ़ी { $place } का पहला सिरा { $size } यानी मंज़िल पर है, जहाँ से कुछ शुरू नहीं हो सकता। इसे खिसकाएँ।
        [snake] साँप { $place } का मुँह { $size } यानी मंज़िल पर है, जहाँ से कुछ शुरू नहीं हो सकता। इसे खिसकाएँ।
        [teleport] टेलीपोर्ट { $place } का सिरा { $size } यानी मंज़िल पर है, जहाँ से कुछ शुरू नहीं हो सकता। इसे खिसकाएँ।
        [spring] { $place } वाला स्प्रिंग { $size } यानी मंज़िल पर है, जहाँ कुछ नहीं रख सकते। इसे खिसकाएँ।
        [freeze] { $place } वाला फ़्रीज़ { $size } यानी मंज़िल पर है, जहाँ कुछ नहीं रख सकते। इसे खिसकाएँ।
        [gift] { $place } वाला उपहार { $size } यानी मंज़िल पर है, जहाँ कुछ नहीं रख सकते। इसे खिसकाएँ।
       *[stop] { $place } वाला पड़ाव { $size } यानी मंज़िल पर है, जहाँ कुछ नहीं रख सकते। इसे खिसकाएँ।
    }
fault-shared-start =
    { $kind ->
        [ladder] सीढ़ी { $place }
        [snake] साँप { $place }
        [teleport] टेलीपोर्ट { $place }
        [spring] { $place } वाला स्प्रिंग
        [freeze] { $place } वाला फ़्रीज़
        [gift] { $place } वाला उपहार
       *[stop] { $place } वाला पड़ाव
    } और { $otherKind ->
        [ladder] सीढ़ी { $otherPlace }
        [snake] साँप { $otherPlace }
        [teleport] टेलीपोर्ट { $otherPlace }
        [spring] { $otherPlace } वाला स्प्रिंग
        [freeze] { $otherPlace } वाला फ़्रीज़
        [gift] { $otherPlace } वाला उपहार
       *[stop] { $otherPlace } वाला पड़ाव
    }, दोनों की शुरुआत { $square } से है। एक को खिसकाएँ या हटाएँ।
fault-loop = सीढ़ियों और साँपों से लूप बन रहा है: { $route }। कोई एक सिरा खिसकाएँ।
fault-path-off-board = रूट { $path } बोर्ड से बाहर है। 1 से { $last } तक की पूरी संख्याएँ दें।
fault-path-not-forward = रूट { $path } को { $square } से आगे के खानों पर जाना चाहिए। पीछे ले जाने के लिए साँप रखें।
fault-too-many-ways = खाना { $square } से { $face } की चाल { $most } से ज़्यादा रास्तों पर जा सकती है। वहाँ के दोराहों के बीच दूरी बढ़ाएँ।
fault-trapped-by-squares = इन नियमों और इस पासे के साथ { $squares } से मंज़िल तक नहीं पहुँचा जा सकता। इनमें से एक को खिसकाएँ या हटाएँ: { $entries }।
fault-entry =
    { $kind ->
        [ladder] सीढ़ी { $place }
        [snake] साँप { $place }
        [teleport] टेलीपोर्ट { $place }
        [spring] { $place } वाला स्प्रिंग
        [freeze] { $place } वाला फ़्रीज़
        [gift] { $place } वाला उपहार
       *[stop] { $place } वाला पड़ाव
    }
fault-trapped-by-rules = इन नियमों और इस पासे के साथ { $squares } से मंज़िल तक नहीं पहुँचा जा सकता। पासा या नियम बदलें।

## Boards: a workbook or zip that cannot be opened

unopened-old-or-locked-workbook = यह पुरानी .xls वर्कबुक है, या इस पर पासवर्ड है। इसे बिना पासवर्ड की .xlsx या CSV में सेव करें।
unopened-open-document = यह .ods जैसी OpenDocument फ़ाइल है। इसे .xlsx या CSV में सेव करें।
unopened-other-document = ऐसा डॉक्यूमेंट पढ़ा नहीं जा सकता। स्प्रेडशीट से इसे .xlsx या CSV में सेव करें।
unopened-locked-zip = इस zip पर पासवर्ड है। इसे बिना पासवर्ड के फिर बनाएँ।
unopened-unknown-packing = यह zip किसी अलग तरीके से कंप्रेस हुई है। इसे आम तरीके, यानी Deflate से फिर बनाएँ।
unopened-damaged = यह फ़ाइल खराब या अधूरी है। इसे फिर सेव या डाउनलोड करें।
unopened-no-sheet = इस फ़ाइल में कोई भरी हुई शीट नहीं है। zip में तस्वीरों के साथ एक .xlsx, CSV, टेक्स्ट या JSON फ़ाइल भी चाहिए।
unopened-unpacks-too-big = खुलने पर यह 50 MB से बड़ी है। इसकी तस्वीरें छोटी करें, या गैरज़रूरी चीज़ें हटाएँ।
unopened-too-many-files = इसमें 2,000 से ज़्यादा फ़ाइलें हैं। जिनका नाम शीट में नहीं है, उन्हें हटा दें।
unopened-too-many-cells = खुलने पर इस वर्कबुक के सेल 20 MB से ज़्यादा हैं। बोर्ड की रो नई वर्कबुक में कॉपी करें, या CSV में सेव करें।
unopened-sheet-too-big = इस शीट में 12,000 रो, 100 कॉलम, 50,000 भरे सेल या 1 MB टेक्स्ट की सीमा पार हो गई है। बोर्ड की रो नई शीट में कॉपी करें।
unopened-text-too-big = इसमें 1 MB से ज़्यादा टेक्स्ट है, जो बोर्ड की ज़रूरत से कहीं ज़्यादा है। बोर्ड की रो नई फ़ाइल में कॉपी करें।
unopened-not-utf8 = यह ऐसा टेक्स्ट नहीं है जो पढ़ा जा सके। इसे UTF-8 में (स्प्रेडशीट में “CSV UTF-8” चुनें) या .xlsx में सेव करें।
unusable-pictures-unreadable = यह पूरी PNG, JPEG, GIF या WebP तस्वीर नहीं है। इसे इनमें से किसी फ़ॉर्मैट में सेव करें, या इसका स्क्रीनशॉट भेजें।
unusable-pictures-too-large = यह तस्वीर 17 मेगापिक्सल से बड़ी है। इसे छोटा करके ज़्यादा से ज़्यादा 4,096 × 4,096 का करें।
unusable-pictures-too-many = तस्वीरें कुल मिलाकर 200 मेगापिक्सल से ज़्यादा हैं। उन्हें छोटा करें।
unusable-pictures-without-room = इस सर्वर में तस्वीरों की 20 MB जगह भर चुकी है। तस्वीरों वाला कोई बोर्ड डिलीट करें, और फिर कोशिश करें।
import-progress = तस्वीरें तैयार हो रही हैं: { $total } में से { $done }…
import-progress-stuck = अगर यह गिनती कई मिनट तक रुकी रहे, तो फ़ाइल फिर से भेजें।

## Boards: why a file is refused

problem-line = लाइन { $line }:
problem-quotation = “{ $text }”
problem-too-big = यह { $kilobytes } KB से बड़ी है, बोर्ड की ज़रूरत से कहीं ज़्यादा।
problem-too-much-text = इस बोर्ड का एक्सपोर्ट { $kilobytes } KB से बड़ा होगा, जो फिर इंपोर्ट नहीं हो सकेगा। इसके टास्क छोटे करें।
problem-too-many-lines = इसमें { $most } से ज़्यादा लाइनें हैं; बोर्ड को इतनी नहीं चाहिए।
problem-too-many-entries = इसमें { $most } से ज़्यादा एंट्री हैं; बोर्ड को इतनी नहीं चाहिए।
problem-long-line = इस लाइन में { $most } से ज़्यादा अक्षर हैं; बोर्ड को इतने नहीं चाहिए।
problem-not-text = यह टेक्स्ट फ़ाइल नहीं है। स्प्रेडशीट से इसे CSV में सेव या डाउनलोड करें।
problem-no-board = इसमें कोई बोर्ड नहीं है। हर सीढ़ी या साँप के लिए एक लाइन लिखें, जैसे “4 -> 14”।
problem-second-name = लाइन { $line } में दूसरा नाम दिया है। एक ही रखें।
problem-long-name = नाम { $most } अक्षरों से लंबा है। इसे छोटा करें।
problem-second-size = लाइन { $line } में दूसरा साइज़ दिया है। एक ही रखें।
problem-unreadable-path = “{ $text }” में पहले एक खाना और फिर उसके अगले खाने चाहिए, जैसे “path 40 41 52”।
problem-second-path = लाइन { $line } में खाना { $square } का दूसरा रूट दिया है। उसके सारे रास्ते एक साथ लिखें।
problem-too-many-lanes = खाना { $square } पर { $most } से ज़्यादा रास्ते साथ-साथ चलते हैं। उससे पहले कुछ शाखाएँ मिला दें।
problem-bad-size = साइज़ “{ $text }” है। 2 से { $most } तक की पूरी संख्या दें।
problem-needs-one-number =
    { $kind ->
        [ladder] सीढ़ी को एक नंबर चाहिए, पर यहाँ “{ $found }” है। हर एक को ऐसे लिखें: “{ $example }”।
        [snake] साँप को एक नंबर चाहिए, पर यहाँ “{ $found }” है। हर एक को ऐसे लिखें: “{ $example }”।
        [teleport] टेलीपोर्ट को एक नंबर चाहिए, पर यहाँ “{ $found }” है। हर एक को ऐसे लिखें: “{ $example }”।
        [spring] स्प्रिंग को एक नंबर चाहिए, पर यहाँ “{ $found }” है। हर एक को ऐसे लिखें: “{ $example }”।
        [freeze] फ़्रीज़ को एक नंबर चाहिए, पर यहाँ “{ $found }” है। हर एक को ऐसे लिखें: “{ $example }”।
        [gift] उपहार को एक नंबर चाहिए, पर यहाँ “{ $found }” है। हर एक को ऐसे लिखें: “{ $example }”।
       *[stop] पड़ाव को एक नंबर चाहिए, पर यहाँ “{ $found }” है। हर एक को ऐसे लिखें: “{ $example }”।
    }
problem-needs-two-numbers =
    { $kind ->
        [ladder] सीढ़ी को दो नंबर चाहिए, पर यहाँ “{ $found }” है। हर एक को ऐसे लिखें: “{ $example }”।
        [snake] साँप को दो नंबर चाहिए, पर यहाँ “{ $found }” है। हर एक को ऐसे लिखें: “{ $example }”।
        [teleport] टेलीपोर्ट को दो नंबर चाहिए, पर यहाँ “{ $found }” है। हर एक को ऐसे लिखें: “{ $example }”।
        [spring] स्प्रिंग को दो नंबर चाहिए, पर यहाँ “{ $found }” है। हर एक को ऐसे लिखें: “{ $example }”।
        [freeze] फ़्रीज़ को दो नंबर चाहिए, पर यहाँ “{ $found }” है। हर एक को ऐसे लिखें: “{ $example }”।
        [gift] उपहार को दो नंबर चाहिए, पर यहाँ “{ $found }” है। हर एक को ऐसे लिखें: “{ $example }”।
       *[stop] पड़ाव को दो नंबर चाहिए, पर यहाँ “{ $found }” है। हर एक को ऐसे लिखें: “{ $example }”।
    }
problem-jump-needs-two-numbers = सीढ़ी या साँप को दो नंबर चाहिए, पर यहाँ “{ $found }” है। हर एक को ऐसे लिखें: “4 -> 14”।
problem-jump-goes-nowhere = { $square }→{ $square } न ऊपर जाता है, न नीचे। एक सिरा खिसकाएँ।
problem-long-freeze = { $square } वाले फ़्रीज़ में { $turns } बारियाँ जाती हैं। { $most } या उससे कम रखें।
problem-second-text = खाना { $square } का { $keyword } लाइन { $line } में पहले से है। एक ही रखें।
problem-text-length = खाना { $square } के { $keyword } में { $length } अक्षर हैं। 1 से { $most } तक रखें।
problem-repeated-square = खाना { $square } का टास्क लाइन { $line } में पहले से है। कोई नंबर गलत लिखा हो, तो उसे ठीक करें। खिलाड़ियों को इनमें से चुनना हो, तो नंबरों के कॉलम को “टास्क के विकल्प वाले खाने” बनाएँ, जो कमांड लाइन पर "choice" है।
problem-second-pool = खाना { $square } के लिए लाइन { $line } में पहले से दूसरा पूल है। एक ही रखें।
problem-second-pool-text = पूल के इस टास्क में यह चीज़ लाइन { $line } में पहले से है। एक ही रखें।
problem-bad-points = “{ $text }” पॉइंट की संख्या नहीं है। 0 से { $most } तक की पूरी संख्या दें।
problem-bad-reward = “{ $text }” कोई इनाम नहीं है। “shield”, “boost”, “push”, “swap”, “skip” या “reroll” लिखें। बूस्ट या धक्का 1 से { $most } खानों का हो सकता है, और “first” से इनाम सिर्फ़ पहली टीम को मिलता है: “boost 5 first”।
problem-bad-amount = “{ $text }” टास्क की संख्या नहीं है। 1 से { $most } तक की पूरी संख्या दें।
problem-too-many-pooled = सभी पूल मिलाकर { $most } से ज़्यादा टास्क हैं। कुछ हटाएँ।
problem-bad-pool-name = पूल के नाम में 1 से { $most } तक अक्षर होने चाहिए।
problem-too-many-options = खाना { $square } पर { $most } से ज़्यादा टास्क हैं। कुछ हटाएँ, या उन्हें पूल में रखें।
problem-choose-too-many = खाना { $square } पर { $choose } टास्क करने हैं, पर वहाँ सिर्फ़ { $most } हैं। यह संख्या घटाएँ, या टास्क जोड़ें।
problem-pool-text-length = इस टेक्स्ट में { $length } अक्षर हैं। 1 से { $most } तक रखें।
problem-task-and-draw = खाना { $square } पूल से भी टास्क निकालता है, और उसका अपना टास्क भी है। एक ही रखें।
problem-empty-pool = पूल “{ $pool }” में कोई टास्क नहीं है। कुछ जोड़ें, या उसका नाम ठीक करें।
problem-part-without-task = यह लाइन ऐसे टास्क में कुछ जोड़ती है, जो है ही नहीं। इसके ऊपर टास्क के नाम के साथ “{ $text } …” लाइन लिखें।
problem-text-off-board = { $square } वाला { $keyword } बोर्ड से बाहर है। खाने 1 से { $size } तक हैं।
problem-bad-count = मात्रा “{ $text }” नहीं चलेगी। 1 से { $most } तक की पूरी संख्या दें।
problem-bad-art-line = “{ $text }” समझ नहीं आया। आर्टवर्क की लाइनें ऐसे लिखें: “art-grid 10 10 bottom-left” (रो, कॉलम, पहला कोना), “art-margins 5% 5% 5% 5%” (ऊपर, दाएँ, नीचे, बाएँ) और “art-hide jumps numbers tasks”।
problem-bad-spot = “{ $text }” कोई जगह नहीं है। 0 से 1 तक के दो अनुपात दें, आर्टवर्क के ऊपरी बाएँ कोने से पहले दाईं ओर और फिर नीचे की ओर, जैसे “0.05 0.95” या “5% 95%”।
problem-second-art-line = आर्टवर्क के बारे में यह बात लाइन { $line } में पहले से है। एक ही रखें।
problem-spot-off-board = खाना { $square } का “spot” दिया है, पर खाने 1 से { $size } तक हैं। उसे हटाएँ, या साइज़ बदलें।
problem-spots-missing = आर्टवर्क पर इन खानों की कोई जगह नहीं है: { $squares }। हर एक की जगह दें, जैसे “spot 1 0.05 0.95”, या ऐसा ग्रिड दें जिसमें सब आ जाएँ, जैसे “art-grid 10 10”।
problem-unreadable-word = “{ $text }” में “{ $word }” समझ नहीं आया। इसे “सीढ़ी 4 14” की तरह लिखें, या कमेंट बनाने के लिए लाइन # से शुरू करें।
problem-line-without-square = “{ $text }” में कोई खाना नहीं दिया है। कमेंट बनाने के लिए लाइन # से शुरू करें।
problem-unreadable-code = यह प्रोग्राम का कोड लगता है, जिसमें से सिर्फ़ सादी लिस्ट पढ़ी जाती हैं, जैसे “snakes = [[17, 7]]”। इसे CSV या JSON में भेजें, या हर जंप के लिए एक लाइन लिखें, जैसे “4 -> 14”।
problem-unknown-kind = “{ $text }” खाने का कोई प्रकार नहीं है। ladder, snake, teleport, spring, freeze, stop या gift लिखें।
problem-no-start = इसमें शुरू होने का खाना नहीं दिया है। उसे भरें, या रो हटा दें।
problem-not-a-number = “{ $text }” खाने का नंबर नहीं है। इसे सिर्फ़ अंकों में लिखें, जैसे 14।
problem-unclosed-quote = इस लाइन में या इससे ऊपर एक कोटेशन मार्क बंद नहीं हुआ। फ़ाइल को स्प्रेडशीट से फिर सेव करें।
problem-numbers-above-headings = ये नंबर हेडिंग वाली रो से ऊपर हैं। इन्हें उसके नीचे ले जाएँ।
problem-cell-without-heading = “{ $text }” के ऊपर कोई हेडिंग नहीं है। कॉमा वाला टेक्स्ट कोट्स में रखें, या इसे हटा दें।
problem-not-yes-or-no = पड़ाव वाले कॉलम में “{ $text }” है। वहाँ हाँ या नहीं लिखें, या खाली छोड़ें।
problem-error-cell = एक फ़ॉर्मूला “{ $text }” दिखा रहा है। उसे स्प्रेडशीट में ठीक करें, या उसकी जगह वैल्यू लिख दें।
problem-too-many-columns = इसमें { $most } से ज़्यादा कॉलम हैं; बोर्ड को इतने नहीं चाहिए। बेकार वाले हटा दें।
problem-too-many-squares = इसमें { $most } से ज़्यादा खाने हैं, जबकि बोर्ड की सीमा इतनी ही है।
problem-unreadable-table = यह साफ़ नहीं है कि टास्क के टाइटल किस कॉलम में हैं, या जंप कहाँ से कहाँ जाते हैं, यह किन कॉलम में है। वे कॉलम बताएँ, या उनकी हेडिंग “कार्य”, या “से” और “तक” रखें।
problem-steps-or-square = “{ $text }” कदमों की गिनती भी हो सकता है और खाना भी, क्योंकि इसके कॉलम में नेगेटिव नंबर भी हैं। “+{ $text }” या “{ $text } पर” लिखें, और जंप न हो तो सेल खाली छोड़ें।
problem-not-squares = “{ $text }” खानों की लिस्ट नहीं है। अगले खाने लिखें, जैसे “41 या 52”, या सेल खाली छोड़ें।
problem-too-deep = इसकी नेस्टिंग { $most } लेवल से गहरी है, जो किसी बोर्ड को नहीं चाहिए। खानों की सीधी लिस्ट दें।
problem-bad-syntax = यह सही JSON या YAML नहीं है। इसे ठीक करें, या हर जंप के लिए एक लाइन लिखें, जैसे “4 -> 14”।
problem-bad-syntax-explained = यह सही JSON या YAML नहीं है: { $reason }। इसे ठीक करें, या हर जंप के लिए एक लाइन लिखें, जैसे “4 -> 14”।
problem-alias = इसमें फ़ाइल के किसी और हिस्से का हवाला है। इसे पूरा लिखें।
problem-unknown-list = समझ नहीं आया कि “{ $key }” में क्या है। जंप “ladders”, “snakes” या “jumps” में रखें, या इसे हटा दें।
problem-not-one-value = “{ $key }” एक ही बार, एक ही वैल्यू के साथ दें।
problem-see-also = लाइन { $lines } भी देखें।
problem-add-size = ज़्यादा खानों के लिए “आकार: 200” जैसी लाइन जोड़ें।

## Boards: what was assumed or left out in reading a file

reading-sheet-chosen = फ़ाइल की { $sheets } शीट में से सिर्फ़ “{ $name }” पढ़ी गई है।
reading-sheets-left-out = जो शीट बहुत बड़ी थीं, सीमा से ज़्यादा थीं या पढ़ी नहीं गईं, वे छोड़ दी हैं: { $names }। और जानने के लिए किसी एक को अलग से इंपोर्ट करें।
reading-sheet-missing = टास्क “{ $name }” शीट से आए थे, जो इस फ़ाइल में नहीं है या छिपी है। देख लें कि सही शीट पढ़ी गई है।
reading-sheets-hidden = छिपी हुई शीट छोड़ दी हैं: { $names }।
reading-columns-hidden = छिपे हुए कॉलम छोड़ दिए हैं: { $names }। कोई कॉलम चाहिए, तो उसे अनहाइड करके फ़ाइल फिर इंपोर्ट करें।
reading-rows-hidden = छिपी हुई रो छोड़ दी हैं: { $lines }। वे चाहिए, तो उन्हें अनहाइड करें या फ़िल्टर हटाएँ, और फ़ाइल फिर इंपोर्ट करें।
reading-column-missing = कॉलम “{ $column }” का इस्तेमाल चुना गया था, पर वह इस टेबल में नहीं है।
reading-uncalculated = लाइन { $lines } के फ़ॉर्मूलों का नतीजा सेव नहीं है, इसलिए वे खाली माने गए हैं। वर्कबुक खोलकर फिर सेव करें।
reading-drawings-left-out = वर्कबुक के अंदर की तस्वीरें छोड़ दी हैं। उनकी फ़ाइलों के नाम एक कॉलम में लिखें, और शीट और उन फ़ाइलों की .zip इंपोर्ट करें।
reading-art-missing = आर्टवर्क की तस्वीर फ़ाइल के साथ नहीं आई, इसलिए बोर्ड हमेशा की तरह बनेगा। उसे फ़ाइल के साथ .zip में रखें, या सेव करने के बाद इसी बोर्ड के नाम से इंपोर्ट करें।
reading-art-ambiguous = आर्टवर्क छोड़ दिया है, क्योंकि उस नाम की कई तस्वीरें हैं। उसका फ़ोल्डर भी लिखें।
reading-art-kept = फ़ाइल में आर्टवर्क का ज़िक्र नहीं है, इसलिए बोर्ड का अपना आर्टवर्क बना रहेगा।
reading-art-dropped = बोर्ड का आर्टवर्क छोड़ दिया है, क्योंकि वह खानों की दूसरी संख्या के हिसाब से फ़िट किया गया था। सेव करने के बाद उसकी तस्वीर फिर इंपोर्ट करें।
reading-art-unusable = आर्टवर्क छोड़ दिया है।
reading-art-grid-assumed = फ़ाइल में नहीं लिखा कि आर्टवर्क पर खाने कहाँ हैं, इसलिए वे पूरे आर्टवर्क पर { $rows } × { $columns } के ग्रिड में रखे हैं।
reading-pictures-unreadable =
    { $amount ->
        [one] खाना { $squares } की तस्वीरें खराब या अधूरी हैं, इसलिए छोड़ दी हैं। उन्हें PNG, JPEG, GIF या WebP में फिर सेव करें।
       *[other] खानों { $squares } की तस्वीरें खराब या अधूरी हैं, इसलिए छोड़ दी हैं। उन्हें PNG, JPEG, GIF या WebP में फिर सेव करें।
    }
reading-pictures-too-large =
    { $amount ->
        [one] खाना { $squares } की हर तस्वीर 17 मेगापिक्सल से बड़ी है, इसलिए छोड़ दी है। उन्हें छोटा करें।
       *[other] खानों { $squares } की हर तस्वीर 17 मेगापिक्सल से बड़ी है, इसलिए छोड़ दी है। उन्हें छोटा करें।
    }
reading-pictures-too-many =
    { $amount ->
        [one] खाना { $squares } की तस्वीरें छोड़ दी हैं, क्योंकि zip में कुल 200 मेगापिक्सल से ज़्यादा हैं। उसकी तस्वीरें छोटी करें।
       *[other] खानों { $squares } की तस्वीरें छोड़ दी हैं, क्योंकि zip में कुल 200 मेगापिक्सल से ज़्यादा हैं। उसकी तस्वीरें छोटी करें।
    }
reading-pictures-without-room =
    { $amount ->
        [one] खाना { $squares } की तस्वीरें छोड़ दी हैं, क्योंकि इस सर्वर की 20 MB या 5,000 तस्वीरों की सीमा भर गई है। तस्वीरों वाला कोई बोर्ड डिलीट करके इसे फिर इंपोर्ट करें।
       *[other] खानों { $squares } की तस्वीरें छोड़ दी हैं, क्योंकि इस सर्वर की 20 MB या 5,000 तस्वीरों की सीमा भर गई है। तस्वीरों वाला कोई बोर्ड डिलीट करके इसे फिर इंपोर्ट करें।
    }
reading-pictures-missing =
    { $amount ->
        [one] खाना { $squares } के लिए लिखी तस्वीरें नहीं मिलीं, इसलिए छोड़ दी हैं। हर तस्वीर शीट के साथ एक ही .zip में हो, उसी नाम से जो उसके सेल में है।
       *[other] खानों { $squares } के लिए लिखी तस्वीरें नहीं मिलीं, इसलिए छोड़ दी हैं। हर तस्वीर शीट के साथ एक ही .zip में हो, उसी नाम से जो उसके सेल में है।
    }
reading-pictures-ambiguous =
    { $amount ->
        [one] खाना { $squares } के लिए लिखी तस्वीर छोड़ दी है, क्योंकि उस नाम की कई फ़ाइलें हैं। उसका फ़ोल्डर भी लिखें।
       *[other] खानों { $squares } के लिए लिखी तस्वीरें छोड़ दी हैं, क्योंकि उन नामों की कई फ़ाइलें हैं। उनके फ़ोल्डर भी लिखें।
    }
reading-pictures-unusable =
    { $amount ->
        [one] खाना { $squares } की तस्वीरें छोड़ दी हैं। हर एक के लिए 300 अक्षरों तक का https:// लिंक या फ़ाइल का नाम दें।
       *[other] खानों { $squares } की तस्वीरें छोड़ दी हैं। हर एक के लिए 300 अक्षरों तक का https:// लिंक या फ़ाइल का नाम दें।
    }
reading-titles-cut =
    { $amount ->
        [one] खाना { $squares } के टाइटल 100 अक्षरों से लंबे हैं, इसलिए काट दिए हैं; टेक्स्ट में वे पूरे हैं।
       *[other] खानों { $squares } के टाइटल 100 अक्षरों से लंबे हैं, इसलिए काट दिए हैं; टेक्स्ट में वे पूरे हैं।
    }
reading-counts-unread =
    { $amount ->
        [one] खाना { $squares } की मात्रा 1 से दस लाख तक की पूरी संख्या नहीं है, इसलिए 1 मानी गई है।
       *[other] खानों { $squares } की मात्रा 1 से दस लाख तक की पूरी संख्या नहीं है, इसलिए 1 मानी गई है।
    }
reading-points-unread = इन खानों के पॉइंट छोड़ दिए हैं, क्योंकि वे पूरी संख्या नहीं हैं या उनके लिए कोई टास्क नहीं है: { $squares }।
reading-rewards-unread = इन खानों का इनाम छोड़ दिया है, क्योंकि बॉट उसे दे नहीं सकता या उसके लिए कोई टास्क नहीं है: { $squares }। बॉट “shield”, “boost”, “push”, “swap”, “skip” और “reroll” देता है।
reading-kinds-unknown =
    { $amount ->
        [one] खाना { $squares } का प्रकार पहचान में नहीं आया, इसलिए वह सादा खाना है।
       *[other] खानों { $squares } का प्रकार पहचान में नहीं आया, इसलिए वे सादे खाने हैं।
    }
reading-size-assumed = साइज़ नहीं दिया है, इसलिए { $size } रखा है।
reading-size-from-rows = साइज़ { $size } है, क्योंकि रो वहीं तक हैं।
reading-size-advice = इसे बदलने के लिए पहली लाइन में, या शीट की सबसे ऊपर नई रो में, सिर्फ़ “आकार: 60” लिखें।
reading-title-taken-as-name = लाइन { $line }, “{ $text }”, को नाम माना गया है।
reading-title-left-out = लाइन { $line }, “{ $text }”, को हेडिंग मानकर छोड़ दिया है।
reading-comment-left-out = लाइन { $line }: “{ $text }” को कमेंट मानकर छोड़ दिया है। इसे रखना हो, तो पूरा टेक्स्ट डबल कोट्स में लिखें।
reading-row-left-out = लाइन { $line }, “{ $text }”, में कोई खाना नहीं है, इसलिए उसे छोड़ दिया है।
reading-pool-task-changed = लाइन { $line }: “{ $text }” जैसा था वैसा नहीं चल सकता था, इसलिए उसे छोटा किया या छोड़ दिया है।
reading-pool-unused = कोई खाना पूल “{ $pool }” से टास्क नहीं निकालता।
reading-count-line = लाइन { $line }, “{ $text }”, को आगे की लाइनों की गिनती माना गया है।
reading-title-is-jump = लाइन { $line }, “{ $text }”, को टास्क नहीं, जंप माना गया है। इसे टास्क ही रखना हो, तो इसमें एक शब्द जोड़ें।
reading-line-as-text = लाइन { $line }, “{ $text }”, को उसके ऊपर वाले टास्क का टेक्स्ट माना गया है, जो खिलाड़ियों को दिखता है।
reading-no-headings = लाइन { $line }, “{ $text }”, में कोई जानी-पहचानी हेडिंग नहीं है, इसलिए उसे नीचे की रो की तरह पढ़ा गया है। अगर यह हेडिंग वाली रो है, तो टास्क के कॉलम की हेडिंग “कार्य” रखें।
reading-numbered-past-hidden = छिपी हुई रो को कोई खाना नहीं मिलता, इसलिए उनके नीचे की रो ऊपर खिसक जाती हैं। देख लें कि जंप कहाँ ले जाते हैं, या खानों के नंबर वाला कॉलम जोड़ें।
reading-may-be-jump = लाइन { $line }, “{ $text }”, का मतलब जंप हो सकता है, पर इससे जंप नहीं बनता। जंप के लिए सिर्फ़ “14 पर जाएँ” या “3 पीछे जाएँ” लिखें, या “गंतव्य” कॉलम जोड़ें।
reading-unknown-key = लाइन { $line }, “{ $text }”, बोर्ड का हिस्सा नहीं है, इसलिए उसे छोड़ दिया है।
reading-numbered-by-order = किसी कॉलम में खानों के नंबर नहीं हैं, इसलिए रो का क्रम ही खानों का क्रम है।
reading-shifted-from-zero = नंबर 0 से शुरू हैं और खाने 1 से, इसलिए यहाँ हर नंबर एक ज़्यादा है।
reading-as-list = इसे टास्क की लिस्ट माना गया है।
reading-as-code = इसे प्रोग्राम का कोड माना गया है, जिसमें से सिर्फ़ लिस्ट पढ़ी जाती हैं।
reading-stop-on-finish = { $square } वाला पड़ाव छोड़ दिया है, क्योंकि वह मंज़िल है।
reading-jumps-past-stops =
    { $amount ->
        [one] खाना { $squares } वाला जंप एक पड़ाव के पार ले जाता है, इसलिए उसे लेने वाला वहाँ कभी नहीं रुकता।
       *[other] खाने { $squares } वाले जंप एक पड़ाव के पार ले जाते हैं, इसलिए उन्हें लेने वाला वहाँ कभी नहीं रुकता।
    }
reading-plain-squares =
    { $amount ->
        [one] खाना { $squares } की रो में न टास्क है, न जंप, इसलिए वह सामान्य खाना है। 0 का मतलब है कोई जंप नहीं।
       *[other] खानों { $squares } की रो में न टास्क है, न जंप, इसलिए वे सामान्य खाने हैं। 0 का मतलब है कोई जंप नहीं।
    }

## Words in pictures

picture-heading = साँप-सीढ़ी
picture-start = शुरू
picture-stop = रुकें
picture-teleport = { $square } पर
picture-roll = { $name } ने { $roll } फेंका
picture-roll-without-name = { $roll } फेंका
picture-move = { $name }: { $roll } आगे
picture-move-without-name = { $roll } आगे
picture-pick = { $name } ने { $roll } चुना, { $other } नहीं
picture-pick-without-name = { $roll } चुना, { $other } नहीं
picture-task = टास्क
picture-heat-heading = गोटियाँ कहाँ रुकती हैं
picture-heat-caption = एक गेम में एक गोटी हर खाने पर कितनी बार आती है
picture-heat-never = कभी नहीं
picture-lengths-heading = एक खिलाड़ी का गेम कितना लंबा
picture-lengths-heading-best-play = बेहतरीन खेल पर एक खिलाड़ी का गेम कितना लंबा
picture-lengths-unit = बारियाँ
picture-lengths-median = आधे { $turns } तक
picture-lengths-most = 95% गेम { $turns } तक
picture-story-heading = जीतने का चांस, चाल-दर-चाल
picture-story-heading-best-play = बेहतरीन खेल पर जीतने का चांस, चाल-दर-चाल
picture-story-unit = चालें
picture-story-turning-point = टर्निंग पॉइंट
picture-lengths-alt = गेम कितने लंबे चलते हैं, इसका चार्ट।
picture-heat-alt = किस खाने पर गोटी कितनी बार रुकती है, इसका नक्शा। सबसे ज़्यादा { $square } पर।
picture-tasks-alt = { $tasks } टास्क।

## The daily

daily-name = { $date } का डेली
daily-ends = { $when } खत्म
daily-seal = सील: `{ $seal }`
daily-secret = सीक्रेट: `{ $secret }`
daily-goal = कम से कम बारियों में { $square } पर पहुँचें।
daily-already-played = वह चाल चली जा चुकी है।
daily-turn = बारी { $turn }:
daily-turn-of = बारी { $turn }/{ $turns }:
daily-pick-at-start = शुरुआत पर। पासा चुनें।
daily-pick-on-square = { $square } पर। पासा चुनें।
daily-pick-way = { $square } पर। पासा और रास्ता चुनें।
daily-picked = आपने **{ $face }** चुना: { $way }।
daily-no-choice = **{ $first }** हो या **{ $second }**, बात एक ही: { $way }।
daily-double = डबल **{ $face }**: { $way }।
daily-turns-passed =
    { $turns ->
        [one] { $turns } बारी में चुनने को कुछ नहीं था।
       *[other] { $turns } बारियों में चुनने को कुछ नहीं था।
    }
daily-way-too-far = अंक ज़्यादा, गोटी वहीं
daily-way-plain = { $from } से { $to } पर
daily-way-by =
    { $kind ->
        [ladder] { $from } से सीढ़ी चढ़कर { $to } पर
        [snake] { $from } से साँप के रास्ते { $to } पर
        [teleport] { $from } से टेलीपोर्ट होकर { $to } पर
        [spring] { $from } से स्प्रिंग पर उछलकर { $to } पर
        [freeze] { $from } से { $to } के फ़्रीज़ पर
       *[stop] { $from } से { $to } के पड़ाव पर
    }
daily-took-on-par =
    { $turns ->
        [one] आपने { $turns } बारी ली, पार स्कोर के बराबर।
       *[other] आपने { $turns } बारियाँ लीं, पार स्कोर के बराबर।
    }
daily-took-under-par =
    { $turns ->
        [one] आपने { $turns } बारी ली, पार स्कोर से { $by } कम।
       *[other] आपने { $turns } बारियाँ लीं, पार स्कोर से { $by } कम।
    }
daily-took-over-par =
    { $turns ->
        [one] आपने { $turns } बारी ली, पार स्कोर से { $by } ज़्यादा।
       *[other] आपने { $turns } बारियाँ लीं, पार स्कोर से { $by } ज़्यादा।
    }
daily-ran-out =
    { $turns ->
        [one] आपकी { $turns } बारी खाना { $square } पर खत्म हो गई।
       *[other] आपकी { $turns } बारियाँ खाना { $square } पर खत्म हो गईं।
    }
daily-par-explained = पार स्कोर { $par } है: इन पासों पर बेहतरीन खेल का नतीजा, जिसे किस्मत मात दे सकती है।
daily-green-pick = हरा यानी आपने बेहतर पासा चुना।
daily-gave-nothing = पासे चुनने में आपने कुछ नहीं गँवाया।
daily-gave-away =
    { $amount ->
        [one] पासे चुनने में आपने { $turns } बारी गँवाई।
       *[other] पासे चुनने में आपने { $turns } बारियाँ गँवाईं।
    }
daily-costliest-at-start =
    { $amount ->
        [one] सबसे महँगी चूक, शुरुआत पर: आपने **{ $taken }** चुना, जबकि **{ $better }** से { $turns } बारी बचती।
       *[other] सबसे महँगी चूक, शुरुआत पर: आपने **{ $taken }** चुना, जबकि **{ $better }** से { $turns } बारियाँ बचतीं।
    }
daily-costliest-on-square =
    { $amount ->
        [one] सबसे महँगी चूक, { $square } पर: आपने **{ $taken }** चुना, जबकि **{ $better }** से { $turns } बारी बचती।
       *[other] सबसे महँगी चूक, { $square } पर: आपने **{ $taken }** चुना, जबकि **{ $better }** से { $turns } बारियाँ बचतीं।
    }
daily-rank = { $members } में आप नंबर { $rank } पर हैं।
daily-rank-so-far = अभी तक { $members } में आप नंबर { $rank } पर हैं।
daily-joint-rank = { $members } में आप बराबरी के साथ नंबर { $rank } पर हैं।
daily-joint-rank-so-far = अभी तक { $members } में आप बराबरी के साथ नंबर { $rank } पर हैं।
daily-streak = आपकी स्ट्रीक { $days } दिन की है।
daily-streak-and-best = आपकी स्ट्रीक { $days } दिन की है (बेस्ट: { $best })।
daily-next = अगला डेली और इस वाले का सीक्रेट { $when } आएँगे।
daily-score =
    { $turns ->
        [one] { $turns } बारी
       *[other] { $turns } बारियाँ
    }
daily-score-on-par =
    { $turns ->
        [one] { $turns } बारी, पार के बराबर
       *[other] { $turns } बारियाँ, पार के बराबर
    }
daily-score-under-par =
    { $turns ->
        [one] { $turns } बारी, पार से { $by } कम
       *[other] { $turns } बारियाँ, पार से { $by } कम
    }
daily-score-over-par =
    { $turns ->
        [one] { $turns } बारी, पार से { $by } ज़्यादा
       *[other] { $turns } बारियाँ, पार से { $by } ज़्यादा
    }
daily-score-none = बारियाँ खत्म
daily-par = पार स्कोर { $par }
daily-table-empty = किसी ने इसे आखिर तक नहीं खेला।
daily-table-empty-yet = अभी किसी ने इसे आखिर तक नहीं खेला।
daily-table-hidden = { $members } मेंबर ने खेल लिया है। नतीजे देखने के लिए अपना डेली पूरा करें।
daily-invitation = सबको वही बोर्ड, वही पासे, और अकेले में एक मौका। बस दो मिनट लगते हैं। यह { $when } खत्म होगा।
daily-seal-today = आज की सील: `{ $seal }`
daily-secret-yesterday = कल का सीक्रेट: `{ $secret }`
daily-nobody-won = **कल** कोई मंज़िल तक नहीं पहुँचा।
daily-won-on-par =
    { $turns ->
        [one] **कल** { $names } ने { $turns } बारी में बाज़ी मारी, पार स्कोर के बराबर।
       *[other] **कल** { $names } ने { $turns } बारियों में बाज़ी मारी, पार स्कोर के बराबर।
    }
daily-won-under-par =
    { $turns ->
        [one] **कल** { $names } ने { $turns } बारी में बाज़ी मारी, पार स्कोर से { $by } कम।
       *[other] **कल** { $names } ने { $turns } बारियों में बाज़ी मारी, पार स्कोर से { $by } कम।
    }
daily-won-over-par =
    { $turns ->
        [one] **कल** { $names } ने { $turns } बारी में बाज़ी मारी, पार स्कोर से { $by } ज़्यादा।
       *[other] **कल** { $names } ने { $turns } बारियों में बाज़ी मारी, पार स्कोर से { $by } ज़्यादा।
    }
daily-more-winners = { $others } अन्य
daily-members-played = { $members } मेंबर ने खेला।
daily-record-own = यह आपके खेल का रिकॉर्ड है।
daily-record-best = आपने नहीं खेला, इसलिए यह बेहतरीन खेल का रिकॉर्ड है।
daily-record-check = हर पासा जाँचने के लिए `snl verify { $file }` चलाएँ, और सील को उस दिन दिखाई गई सील से मिलाएँ।
daily-not-stored = यहाँ आपके लिए उस डेली का कुछ सेव नहीं है। आज का `/snl daily` से खोलें।
daily-over = वह डेली UTC की आधी रात को खत्म हो गया, इसलिए आपका खेल अधूरा रहेगा। नया डेली तैयार है।
daily-unfinished = सिर्फ़ आखिर तक खेला गया डेली शेयर हो सकता है। आज का `/snl daily` से खोलें।
daily-open = आपका डेली चल रहा है। वह अपने बटनों से खेला जाता है।
daily-shared = आपने यह नतीजा पहले ही शेयर कर दिया है।
daily-sealed = बाकी लोग अभी इन पासों से खेल सकते हैं। इनका सीक्रेट { $when } खुलेगा।
daily-share-elsewhere = इस चैनल में गेम की अनुमति नहीं है। { $channels } में `/snl daily` चलाएँ, और वहीं शेयर करें।
daily-share-nowhere = इस सर्वर के किसी चैनल में गेम की अनुमति नहीं है, इसलिए शेयर करने की जगह नहीं है। मॉडरेटर इसे `/snl-mod settings` से बदल सकते हैं।
button-daily-play-today = आज का खेलें
button-daily-go-on = आगे खेलें
button-daily-table = लीडरबोर्ड
button-daily-that-table = उस दिन का लीडरबोर्ड
button-daily-yesterday = कल का
button-daily-earlier = पिछला दिन
button-daily-share = शेयर
button-daily-record = पासे जाँचें

## Past games

history-heading = पिछले गेम
history-empty = यहाँ अभी तक कोई गेम नहीं हुआ। `/snl new` से खोलें।
history-game-won = { $board }, { $players } खिलाड़ी: { $winner } की जीत
history-game-won-by-default = { $board }, { $players } खिलाड़ी: { $winner } की वॉकओवर से जीत
history-game-without-winner = { $board }, { $players } खिलाड़ी: कोई विजेता नहीं
history-game-choice =
    { $rolls ->
        [one] { $board }, { $rolls } चाल
       *[other] { $board }, { $rolls } चालें
    }
history-open = कोई गेम देखें
history-no-finished-game = इस चैनल में अभी कोई गेम पूरा नहीं हुआ। `/snl new` से खोलें।
history-dice-sealed = गेम खत्म होने तक पासे सीलबंद रहते हैं, वरना खिलाड़ी अपने अंक पहले ही जान लेंगे। तब फिर पूछें।
history-not-over = वह गेम अभी खत्म नहीं हुआ। `/snl board` से देखें।
forget-question = इस सर्वर के खत्म हुए गेम से आपका नाम हटा दें, और आपके आँकड़े डिलीट कर दें?
forget-explained = आपके डेली, आपकी स्ट्रीक और गोटी की पसंद भी डिलीट होंगे। आज का डेली लीडरबोर्ड से अभी हटेगा, और उसमें चुने पासे UTC की आधी रात को, ताकि वह दो बार न खेला जा सके। गेम बने रहेंगे, आपकी सीट पर “पूर्व खिलाड़ी” लिखा होगा। चल रहे गेम और चैट के पुराने मैसेज जस के तस रहेंगे। यह अनडू नहीं हो सकता।
forget-done = हो गया। आपके आँकड़े और पिछले डेली डिलीट हो गए, और { $games } खत्म हुए गेम से आपका नाम हट गया।
button-forget = मुझे भूल जाएँ

## Statistics

stats-server-only = आँकड़े हर सर्वर के अलग रखे जाते हैं, इसलिए यहाँ कोई नहीं हैं। किसी सर्वर में पूछें।
stats-none = **{ $name }** ने यहाँ अभी कोई गेम हार-जीत तक नहीं खेला। `/snl new` से खोलें।
stats-totals = { $games } गेम, { $wins } जीत
stats-events = { $events } कम्युनिटी इवेंट में हिस्सा लिया।
stats-events-and-proofs = { $events } कम्युनिटी इवेंट में हिस्सा लिया, { $proofs } सबूत मंज़ूर।
stats-streak = जीत की स्ट्रीक: अभी { $streak }, बेस्ट { $best }
stats-casual-streak = लीडरबोर्ड से बाहर स्ट्रीक: अभी { $streak }, बेस्ट { $best }
stats-daily-streak = डेली स्ट्रीक: अभी { $streak }, बेस्ट { $best }
stats-best-climb =
    { $squares ->
        [one] सबसे ऊँची चढ़ाई: { $squares } खाना, { $from } से { $to }
       *[other] सबसे ऊँची चढ़ाई: { $squares } खाने, { $from } से { $to }
    }
stats-worst-fall =
    { $squares ->
        [one] सबसे बुरी गिरावट: { $squares } खाना, { $from } से { $to }
       *[other] सबसे बुरी गिरावट: { $squares } खाने, { $from } से { $to }
    }
stats-rival = **{ $name }** के खिलाफ़: { $wins } जीत, { $losses } हार
stats-rival-in-games = **{ $name }** के खिलाफ़: { $games } गेम में { $wins } जीत, { $losses } हार
stats-details-later = चढ़ाई, गिरावट और मुकाबले अगले गेम से गिने जाएँगे।
stats-details-partial = चढ़ाई, गिरावट और मुकाबले इन { $games } में से सिर्फ़ { $covered } गेम के हैं।
stats-ranked = लीडरबोर्ड पर { $games } गेम: { $wins } जीत, उम्मीद { $expected } की थी
stats-casual = लीडरबोर्ड से बाहर { $games } गेम: { $wins } जीत
stats-fastest =
    { $rolls ->
        [one] सबसे तेज़ जीत: { $rolls } चाल
       *[other] सबसे तेज़ जीत: { $rolls } चालें
    }
stats-met =
    { $ladders ->
        [one] रास्ते में आए: { $snakes } साँप और { $ladders } सीढ़ी
       *[other] रास्ते में आए: { $snakes } साँप और { $ladders } सीढ़ियाँ
    }
stats-faces =
    { $rolls ->
        [one] सही पासे की { $rolls } चाल में अंक 1 से 6: { $shares }।
       *[other] सही पासे की { $rolls } चालों में अंक 1 से 6: { $shares }।
    }
stats-off-the-table = अकेले खेले गेम, बॉट, गोटी कटने, आइटम या बेईमान पासे वाले गेम, और वॉकओवर की जीत लीडरबोर्ड से बाहर रहते हैं। कम्युनिटी इवेंट गेम में नहीं गिने जाते।
stats-table-all = लीडरबोर्ड, अब तक का
stats-table-month = लीडरबोर्ड, इस महीने का
stats-table-empty = इस पर अभी कोई नहीं है। `/snl new` से दो या ज़्यादा लोगों का गेम खेलें।
stats-table-place = { $name }: { $games } गेम में **{ $wins } जीत**, उम्मीद { $expected }

## Checking a game's record

verdict-sound =
    { $rolls ->
        [one] **पासे जाँच में खरे निकले।** { $rolls } चाल के अंक सीक्रेट से मेल खाते हैं, और हर गोटी नियम से चली है।
       *[other] **पासे जाँच में खरे निकले।** सभी { $rolls } चालों के अंक सीक्रेट से मेल खाते हैं, और हर गोटी नियम से चली है।
    }
verdict-unsound = यह गेम जाँच में खरा नहीं निकला।
verdict-game = **{ $game }**, जो { $date } को खत्म हुआ
verdict-another-open = यहाँ चल रहे गेम की जाँच उसके खत्म होने के बाद हो सकेगी।
verdict-seal = सील, लॉबी वाली से मिलाने के लिए: `{ $seal }`
verdict-secret = सीक्रेट: `{ $secret }`
verdict-check = बॉट की बात मानना ज़रूरी नहीं: रिकॉर्ड पर खुद `snl verify { $file }` चलाएँ।

## Why a record is refused

record-not-json = लाइन { $line } JSON नहीं है। फ़ाइल वैसी ही दें जैसी /snl verify या snl export ने बनाई थी।
record-not-an-object = यह गेम का रिकॉर्ड नहीं है।
record-bad-field = यह गेम का रिकॉर्ड नहीं है ({ $path })।
record-not-an-object-explained = यह गेम का रिकॉर्ड नहीं है (टॉप लेवल: { $reason })।
record-bad-field-explained = यह गेम का रिकॉर्ड नहीं है ({ $path }: { $reason })।
record-unknown-format = यह गेम का रिकॉर्ड नहीं है (format: “{ $expected }” होना चाहिए; नए फ़ॉर्मैट के लिए नया snl चाहिए)।
record-later-rules = यह गेम नियमों के वर्ज़न { $version } से खेला गया था, और यह snl वर्ज़न { $known } तक ही जानता है। जाँचने के लिए snl अपग्रेड करें।
record-uncheckable-die = जाँचे जा सकने वाले पासे के वज़न पूरी संख्याएँ होते हैं, जिनका जोड़ 1 से 2^32 तक हो।
record-faulty-board = रिकॉर्ड के बोर्ड में गड़बड़ी है।
record-seal-missing = सील गायब है: Discord में खेले गए हर गेम की सील होती है।
record-secret-altered = सीक्रेट बदला गया है: वह पहले बताए गए हैश से मेल नहीं खाता।
record-secret-removed = सीक्रेट हटाया गया है: खत्म हुए गेम में वह खुला होता है।
record-roll-against-secret = चाल { $number } का अंक बदला गया है: रिकॉर्ड में { $claimed } है, पर सीक्रेट से { $due } आता है।
record-roll-against-log = चाल { $number } का अंक बदला गया है: रिकॉर्ड में { $claimed } है, पर लॉग से { $due } आता है।
record-first-die-against-secret = चाल { $number } का पहला पासा बदला गया है: रिकॉर्ड में { $claimed } है, पर सीक्रेट से { $due } आता है।
record-second-die-against-secret = चाल { $number } का दूसरा पासा बदला गया है: रिकॉर्ड में { $claimed } है, पर सीक्रेट से { $due } आता है।
record-pick-of-neither = चाल { $number } का अंक बदला गया है: रिकॉर्ड में { $claimed } चुना है, पर पासों पर { $first } और { $second } हैं।
record-parts-against-secret = चाल { $number } का अंक बदला गया है: सीक्रेट के हिसाब से पासों पर { $due } हैं।
record-draw-against-secret = एंट्री { $number } बदली गई है: सीक्रेट से दूसरे टास्क निकलते हैं।
record-gift-against-secret = चाल { $number } बदली गई है: सीक्रेट से दूसरा उपहार निकलता है।
record-move-not-allowed = चाल { $number } बदली गई है: उस वक्त नियम इसकी अनुमति नहीं देते।
record-move-against-rules = चाल { $number } बदली गई है: लॉग नियमों के नतीजे से अलग है।
record-event-not-allowed = एंट्री { $number } ({ $type }) बदली गई है: उस वक्त नियम इसकी अनुमति नहीं देते।
record-event-against-rules = एंट्री { $number } ({ $type }) बदली गई है: लॉग नियमों के नतीजे से अलग है।
record-move-missing = चाल { $number } चालों की लिस्ट से गायब है।
record-move-altered = चाल { $number } बदली गई है: रिकॉर्ड { $player } को { $from } से { $to } पर ले जाता है, पर { $roll } का अंक { $duePlayer } को { $dueFrom } से { $dueTo } पर ले जाता है।
record-move-added = चाल { $number } जोड़ी गई है: लॉग में चालों की गिनती सिर्फ़ { $rolls } है।
record-players-altered = खिलाड़ी बदले गए हैं: लॉग में उनकी गिनती { $seats } है।
record-winner-altered = विजेता बदला गया है: लॉग के हिसाब से विजेता { $due } है।
record-end-removed = लॉग का आखिरी हिस्सा हटाया गया है: सीक्रेट सिर्फ़ खत्म हुए गेम का खुलता है।

## What a server's settings refuse

server-wrong-channel = इस चैनल में गेम की अनुमति नहीं है। { $channels } में जाएँ।
server-channels-deleted = इस चैनल में गेम की अनुमति नहीं है, और जिनमें थी, वे सब डिलीट हो चुके हैं।
server-allow-channel = मॉडरेटर इसे `/snl-mod settings` से बदल सकते हैं: `add-channel` से इस चैनल को अनुमति मिलती है, और `reset:channels` से सबको।
server-not-a-starter = इस सर्वर में सिर्फ़ { $roles } और मॉडरेटर गेम खोल सकते हैं। उनसे कहें, फिर `/snl join` करें।
server-starters-deleted = इस सर्वर में सिर्फ़ मॉडरेटर गेम खोल सकते हैं, क्योंकि अनुमति वाले सभी रोल डिलीट हो चुके हैं।
server-allow-starter = मॉडरेटर इसे `/snl-mod settings` से बदल सकते हैं: `add-starter` से किसी रोल को अनुमति मिलती है, और `reset:starters` से सबको।
server-unplayable = **{ $board }** को { $rules } नियमों से नहीं खेला जा सकता, इसलिए कुछ नहीं बदला।
server-unplayable-mend = आपस में मेल खाते `board` और `rules` दें, या `/snl-mod board edit` से बोर्ड ठीक करें।
server-not-manager = मॉडरेटर रोल सिर्फ़ “सर्वर मैनेज करें” अनुमति वाले मेंबर बदल सकते हैं। उनसे कहें।
server-everyone-moderates = इससे तो हर मेंबर मॉडरेटर बन जाएगा। कम लोगों वाला रोल चुनें।
server-list-full = उस लिस्ट में 40 से ज़्यादा नहीं आ सकते। पहले एक हटाएँ, या `reset` से उसे खाली करें।

## Community events

event-title-marathon = मैराथन
event-title-team-race = टीम रेस
event-title-solo-race = सोलो रेस
button-event-roll = फेंकें
button-event-move-on = आगे चलें
button-event-standings = रैंकिंग
button-event-manage = मैनेज
button-event-join = जुड़ें
button-event-start = शुरू
button-event-board = बोर्ड
button-event-picture = तस्वीर
event-heading = { $event }, { $board } पर
event-heading-players = { $players } खिलाड़ी
event-heading-teams =
    { $teams ->
        [one] { $teams } टीम
       *[other] { $teams } टीमें
    }
event-heading-ends = { $when } खत्म
event-players-so-far = अब तक { $players } खिलाड़ी।
event-roll-to-join = जुड़ने के लिए पासा फेंकें।
event-is-paused = **इवेंट पॉज़ है।** मॉडरेटर इसे जारी कर सकते हैं।
event-ends-before-roll = इवेंट { $when } खत्म होगा, { $who } की अगली चाल से पहले।
event-next-roll = { $who } की अगली चाल: { $when }।
event-can-roll = { $who } की अगली चाल तैयार है।
event-pick-way = { $who }, अपना रास्ता चुनें।
event-pick-way-for = { $who }, अपनी **{ $face }** की चाल का रास्ता चुनें।
event-can-move = { $who } की गोटी अब आगे चल सकती है।
event-key = { $medal } सबसे आगे, { $you } आप, { $single } एक खिलाड़ी, { $shared } कई
event-key-and-crowd = { $medal } सबसे आगे, { $you } आप, { $single } एक खिलाड़ी, { $shared } कई। सबसे ज़्यादा भीड़ { $square } पर है: { $players } खिलाड़ी।
event-standings-live = { $event }: लाइव रैंकिंग
event-standings-final = { $event }: फ़ाइनल रैंकिंग
event-totals-live =
    { $rolls ->
        [one] मुकाबले में { $total }, कुल { $rolls } चाल। यह मैसेज अपने-आप अपडेट होता है।
       *[other] मुकाबले में { $total }, कुल { $rolls } चालें। यह मैसेज अपने-आप अपडेट होता है।
    }
event-totals-final =
    { $rolls ->
        [one] मुकाबले में { $total }, कुल { $rolls } चाल
       *[other] मुकाबले में { $total }, कुल { $rolls } चालें
    }
event-standings-reposted = नई लाइव रैंकिंग { $channel } में आ रही है। चाहें तो उसे पिन कर लें: वह अपने-आप अपडेट होती है।

## How an event works

event-terms-start = यह { $date } पर, यानी { $when } शुरू होगा।
event-terms-start-by-hand = यह मॉडरेटर के **शुरू** दबाने पर शुरू होगा।
event-terms-end =
    { $finishers ->
        [1] किसी के खाना { $square } पर पहुँचते ही यह खत्म होगा।
       *[other] खाना { $square } पर { $finishers } गोटियाँ पहुँचते ही यह खत्म होगा; जीत पहली की होगी।
    }
event-terms-most-points = **आखिर में जिसके सबसे ज़्यादा पॉइंट, जीत उसकी।**
event-terms-end-all = सबके मंज़िल पर पहुँचते ही यह खत्म होगा।
event-terms-end-some =
    { $finishers ->
        [1] किसी के खाना { $square } पर पहुँचते ही यह खत्म होगा।
       *[other] खाना { $square } पर { $finishers } गोटियाँ पहुँचते ही यह खत्म होगा।
    }
event-terms-end-day-after = सबके मंज़िल पर पहुँचने के एक दिन बाद यह खत्म होगा।
event-terms-date =
    { $limit ->
        [exact] यह { $date } पर खत्म होगा।
       *[latest] यह हर हाल में { $date } तक खत्म हो जाएगा।
    }
event-terms-length =
    { $limit ->
        [exact] शुरू होने के बाद { $length } बीतने पर यह खत्म होगा।
       *[latest] शुरू होने के बाद { $length } बीतने तक यह हर हाल में खत्म हो जाएगा।
    }
event-terms-end-or-date =
    { $finishers ->
        [1] किसी के खाना { $square } पर पहुँचते ही यह खत्म होगा, वरना { $date } पर; तब जो सबसे आगे हो, जीत उसकी।
       *[other] खाना { $square } पर { $finishers } गोटियाँ पहुँचते ही यह खत्म होगा, और जीत पहली की होगी। वरना { $date } पर जो सबसे आगे हो, जीत उसकी।
    }
event-terms-end-or-length =
    { $finishers ->
        [1] किसी के खाना { $square } पर पहुँचते ही यह खत्म होगा, वरना शुरू होने के बाद { $length } बीतने पर; तब जो सबसे आगे हो, जीत उसकी।
       *[other] खाना { $square } पर { $finishers } गोटियाँ पहुँचते ही यह खत्म होगा, और जीत पहली की होगी। वरना शुरू होने के बाद { $length } बीतने पर जो सबसे आगे हो, जीत उसकी।
    }

## An event's news

event-call-start = इवेंट **{ $event }** शुरू हो गया है।
event-call-end = इवेंट **{ $event }** { $when } ({ $date }) खत्म होगा।
event-call-waiting = **{ $event }** में { $waiting } सबूत का रिव्यू बाकी है। सबसे पुराना { $when } आया था।
event-review-moved = सबूत अब { $channel } में जाएँगे, और जिनका रिव्यू बाकी है, वे भी वहीं पोस्ट होंगे।
event-reviewers-called = { $channel } की रेस के हर नए सबूत पर { $role } को बुलाया जाएगा, और छह घंटे रिव्यू न होने पर एक बार फिर।
event-reviewers-note = Discord किसी रोल को तभी नोटिफ़िकेशन भेजता है जब उसे कोई भी मेंशन कर सके, या बॉट सभी रोल मेंशन कर सके। सबूत पर फ़ैसला सिर्फ़ मॉडरेटर ले सकते हैं।
event-changed = { $channel } में **{ $event }**:
event-unchanged = { $channel } के इवेंट **{ $event }** में कुछ नहीं बदला।
event-finished-first = { $who } ने **{ $event }** को सबसे पहले पूरा करके बाज़ी मार ली।
event-finished = { $who } ने **{ $event }** को नंबर { $place } पर पूरा किया।
event-finished-on-points = { $who } ने **{ $event }** को { $points } पॉइंट के साथ पूरा किया।
event-closing = अब और कोई नहीं खेल रहा। नए लोग न जुड़े, तो इवेंट { $when } खत्म हो जाएगा।
notice-wins = रेस पूरी करने वालों में अब पहला नंबर { $who } का है, और जीत उन्हीं की है।
notice-place = { $who } की रैंक अब नंबर { $place } है।
notice-place-points = मंज़िल पर पहुँचने वालों में { $who } का नंबर अब { $place } है, { $points } पॉइंट के साथ।
notice-finishes-first = { $who } की रेस सबसे पहले पूरी होती है, और **जीत** मिलती है।
notice-finishes = { $who } की रेस नंबर { $place } पर पूरी होती है।
notice-ends = **इवेंट खत्म होता है।**
notice-task-replaced = { $who }: खाना { $square } के टास्क की जगह दूसरा टास्क आता है।
notice-task-recounted = { $who }: खाना { $square } के टास्क की मात्रा बदलती है।
notice-task-edited = { $who }: खाना { $square } के टास्क का ब्योरा बदलता है।
notice-task-now = अब यह “{ $title }” है।
notice-task-now-count = अब यह “{ $title }” है, ×{ $needs }।
notice-freed = { $who }: खाना { $square } का टास्क हटता है या उसे और सबूत नहीं चाहिए, इसलिए वहाँ कुछ करना बाकी नहीं है।
notice-displaced = { $who }: रुका हुआ आइटम अब असर करता है, और खाना { $square } पर ले जाता है।
notice-unneeded = { $who }: रिव्यू के इंतज़ार वाला सबूत वापस लिया जाता है, क्योंकि अब उसकी ज़रूरत नहीं है।
notice-unreviewed = { $who }: इंतज़ार वाले सबूत का रिव्यू नहीं होता, क्योंकि रेस खत्म है।
notice-filtered = { $who }: Discord ने आपके सबूत का कुछ हिस्सा, जैसे तस्वीर या लिंक, नहीं लिया, इसलिए मॉडरेटर को वह उसके बिना मिला। वे उसे नामंज़ूर करें, तो दूसरा भेजें।
notice-placed = { $members } अब { $who } में हैं।
notice-unplaced = { $members } अब { $who } में नहीं हैं।
notice-captains =
    { $amount ->
        [0] { $who } का अब कोई कप्तान नहीं है, इसलिए कोई भी मेंबर पासा फेंक सकता है।
       *[other] { $who } के लिए पासा फेंकने और स्किप करने का हक अब सिर्फ़ { $members } को है।
    }
event-export-so-far = { $channel } में **{ $event }**: अब तक के नतीजे, और पूरा ब्योरा।
event-export-final = { $channel } में **{ $event }**: फ़ाइनल नतीजे, और पूरा ब्योरा।
event-suggestion-open = { $event } · चालू · { $created } UTC पर बना
event-suggestion-ended = { $event } · खत्म · { $created } UTC पर बना

## Ending and leaving an event

event-would-end = इससे { $channel } का इवेंट **{ $event }** खत्म हो जाता, इसलिए कुछ नहीं बदला। खत्म ही करना हो, तो `/snl-mod event end` चलाएँ।
event-end-by-end = { $channel } का इवेंट **{ $event }** अभी खत्म करें?
event-end-by-approval = इसे मंज़ूर करने से { $channel } का इवेंट **{ $event }** खत्म हो जाएगा।
event-end-by-reopening = इसे वापस लेने से कोई फिर से मंज़िल पर होगा, जिससे { $channel } में **{ $event }** खत्म हो जाएगा।
event-end-by-sheet = इस शीट से किसी की रेस पूरी हो जाएगी, जिससे { $channel } का इवेंट **{ $event }** खत्म हो जाएगा।
event-end-by-task = टास्क में इस बदलाव से किसी की रेस पूरी हो जाएगी, जिससे { $channel } का इवेंट **{ $event }** खत्म हो जाएगा।
event-finish-by-task = टास्क में इस बदलाव से { $channel } के इवेंट **{ $event }** में किसी की रेस पूरी हो जाएगी।
event-would-finish = { $who } की रेस पूरी हो जाएगी।
event-end-winner = जीत { $who } की होगी।
event-end-no-winner = कोई नहीं जीतेगा।
event-end-instead = `/snl-mod event end` से जीत उसकी होगी जो सबसे आगे है।
event-end-unreviewed = { $unreviewed } सबूत का रिव्यू कभी नहीं होगा।
event-end-is-final = यह अनडू नहीं हो सकता, और बाद में कुछ सुधारा नहीं जा सकता, क्योंकि तब पासों का सीक्रेट सबके सामने होगा।
button-event-end = इवेंट खत्म करें
button-event-approve-last = मंज़ूर कर खत्म करें
button-event-import-and-end = इंपोर्ट कर खत्म करें
button-event-remove-and-end = हटाकर खत्म करें
button-event-save-and-end = सेव कर खत्म करें
button-event-go-ahead = आगे बढ़ें
event-has-ended = इवेंट **{ $event }** खत्म हो गया। नतीजा { $channel } में आएगा, और फ़ाइलें `/snl-mod event export` से मिलेंगी।
event-you-left = आपने इवेंट **{ $event }** छोड़ दिया।
event-leave-question = { $event } छोड़ें?
event-leave-warning = फिर खुद जुड़ना मुमकिन नहीं होगा। सिर्फ़ मॉडरेटर आपको वापस ला सकेंगे।
button-event-leave = इवेंट छोड़ें

## What an event refuses

event-refused-no-event = इस सर्वर में कोई इवेंट नहीं हुआ है। `/snl-mod event marathon` या `race` से बनाएँ।
event-refused-started = इवेंट शुरू हो चुका है। कुछ देर रोकना हो, तो `/snl-mod event pause` चलाएँ।
event-refused-start-passed = इस प्रीव्यू में शुरू होने का समय बीत चुका है। **एडिट** दबाकर नया समय दें, या उसे खाली छोड़ें।
event-refused-channel-reviews = इस चैनल में एक रेस का रिव्यू होता है, इसलिए खिलाड़ी उसके सबूत देख लेंगे। इवेंट किसी और चैनल में बनाएँ।
event-refused-just-rolled = इस बटन से अभी-अभी पासा फेंका गया है, इसलिए यह दोबारा नहीं चलेगा। अगली चाल के लिए सबसे नया **फेंकें** बटन या `/snl roll` इस्तेमाल करें।
event-refused-target-finished = उनकी गोटी मंज़िल पर पहुँच चुकी है। पहले `/snl-mod event undo` में उनका नाम देकर इसे अनडू करें।
event-refused-already-there = उनकी गोटी पहले से उसी खाने पर है, इसलिए कुछ नहीं बदला।
event-refused-nothing-to-grant = बताएँ कि कितने `skips` या `rerolls` देने हैं, या कौन-सा `item`।
event-refused-bad-item = “{ $text }” कोई आइटम नहीं है। `shield`, `boost`, `push` या `swap` लिखें। बूस्ट या धक्का 1 से { $most } खानों का हो सकता है: `boost 5`।
event-refused-not-started = इवेंट अभी शुरू नहीं हुआ। मॉडरेटर इसे `/snl-mod event start` से शुरू करेंगे।
event-refused-removed = आप इस इवेंट से बाहर हैं। मॉडरेटर आपको `/snl-mod event member` से वापस ला सकते हैं।
event-refused-use-event-member = इवेंट में `/snl-mod event member` को `remove` के साथ चलाएँ; उससे वजह भी दर्ज होती है।
event-refused-cannot-post = इवेंट के लिए ज़रूरी है कि बॉट यहाँ खुद पोस्ट कर सके। उसे “चैनल देखें” और “मैसेज भेजें” (वॉइस चैनल में “कनेक्ट करें” भी) अनुमति दें, या यह प्राइवेट थ्रेड हो तो यहाँ उसे मेंशन करें। फिर दोबारा कोशिश करें।
event-refused-ends-too-soon = अंत का समय आगे का, और शुरू होने के बाद का होना चाहिए। अंत बाद में रखें, या शुरुआत पहले।
event-which = कौन-सा इवेंट? उसे `event` ऑप्शन की लिस्ट से चुनें, या यह कमांड उसके चैनल में चलाएँ।
event-which-open = { $channel } में **{ $event }**
event-which-ended = { $channel } में **{ $event }**, खत्म
event-refused-unknown = यहाँ “{ $name }” नाम का कोई इवेंट नहीं है। टाइप करते समय दिखने वाली लिस्ट से चुनें।
event-refused-ended = यह इवेंट खत्म हो चुका है: **{ $event }**। कुछ नहीं बदला। दूसरे इवेंट की कमांड उसके अपने चैनल में चलाएँ।
event-refused-overtaken = फ़ॉर्म खोलने के बाद एक नया कदम हो चुका है, इसलिए कुछ वापस नहीं लिया गया। उसे `/snl log` में देखें।
event-refused-undo = कुछ अनडू नहीं हुआ, क्योंकि पिछला बदलाव अनडू से वापस नहीं लिया जा सकता:
event-refused-undo-advice = अगर उसकी अपनी कमांड है, तो वह चलाएँ। इसके बजाय किसी एक टीम या खिलाड़ी का पिछला कदम वापस लेना हो, तो उसका नाम दें।
event-refused-outdated = कुछ नहीं किया गया, क्योंकि उस सवाल के बाद इवेंट बदल चुका है और अब नतीजा अलग होगा। अब क्या होगा, यह देखने के लिए दोबारा करें।
event-refused-reason-needed = इसके लिए वजह देनी होगी, जो दर्ज की जाती है। कुछ नहीं बदला।
event-refused-unfit-team = **{ $event }** में टीमें नहीं हैं, इसलिए कुछ नहीं बदला। `team` न दें, या `event` में उस रेस का नाम दें जो आप चाहते हैं।
event-refused-unfit-member = **{ $event }** में टीमें चलती हैं, मेंबर नहीं, इसलिए कुछ नहीं बदला। `team` दें और `member` न दें, या `event` में किसी दूसरे इवेंट का नाम दें।
event-refused-time = “{ $text }” नहीं चलेगा। अगले एक साल के अंदर का समय दें, जैसे `{ $example }`, या `7d` जैसी अवधि।
event-refused-unclear-time = “{ $text }” के एक से ज़्यादा मतलब हो सकते हैं। जो समय आप चाहते हैं, उसे { $zone } के हिसाब से लिखें: { $readings }
event-refused-unclear-zone = “{ $text }” का मतलब कई टाइम ज़ोन हो सकते हैं। आपका कौन-सा है? { $zones }
event-refused-amount = “{ $text }” 0 से { $most } तक की संख्या नहीं है। ऐसी संख्या लिखें, या फ़ील्ड खाली छोड़ें।
event-refused-zone = “{ $text }” कोई टाइम ज़ोन नहीं है। लिस्ट से चुनें, जैसे `Europe/Berlin`।
panel-refused-everyone-not-called = बॉट पूरे सर्वर को कभी पिंग नहीं करता, इसलिए कुछ नहीं बदला। रिव्यूअर के लिए कोई रोल चुनें।
panel-refused-review-unchanged = रिव्यू की जगह बदलने के लिए चैनल दें, बुलाने के लिए रोल, या दोनों।
panel-refused-not-a-person = बॉट हिस्सा नहीं ले सकता। किसी व्यक्ति को चुनें।
panel-refused-board-fixed = रेस शुरू हो चुकी है, इसलिए उसका साइज़, जंप और पड़ाव रिकॉर्ड का हिस्सा हैं और बदल नहीं सकते। कुछ नहीं बदला। टास्क अब भी बदले जा सकते हैं।
panel-refused-sheet-outdated = इस प्रीव्यू के बाद टास्क या बोर्ड बदल गए हैं, इसलिए कुछ इंपोर्ट नहीं हुआ। नए प्रीव्यू के लिए `/snl-mod event sheet` फिर चलाएँ।
panel-refused-unknown-player = इस इवेंट में “{ $text }” नाम का कोई नहीं है। रैंकिंग वाला नाम या यूज़र ID दें।
panel-refused-players-alike = “{ $text }” नाम के कई खिलाड़ी हैं। नाम की जगह यूज़र ID दें।
panel-refused-not-a-square = “{ $text }” कोई खाना नहीं है। उसका नंबर दें, जैसे 12।
panel-refused-stop-unplayable = इस तरह बोर्ड खेला नहीं जा सकता, इसलिए कुछ नहीं बदला।
panel-refused-sheet-faulty =
    { $faults ->
        [one] **इस शीट में { $faults } गड़बड़ी है,** इसलिए कुछ नहीं बदला। इसे ठीक करके फिर इंपोर्ट करें।
       *[other] **इस शीट में { $faults } गड़बड़ियाँ हैं,** इसलिए कुछ नहीं बदला। इसे ठीक करके फिर इंपोर्ट करें।
    }

## An event's preview

event-preview-heading = प्रीव्यू: { $event }, { $board } पर
event-preview-outside-channels = यह उन चैनलों में से नहीं है जहाँ `/snl-mod settings` में गेम की अनुमति है। फिर भी इवेंट यहाँ चलेगा।
event-preview-advice = **अभी कुछ भी पब्लिक नहीं है।** नीचे मनचाहे बदलाव करें, फिर **बनाएँ** दबाएँ।
event-preview-change-board = बोर्ड बदलें
event-preview-change-rules = नियम बदलें
event-preview-switches = कुछ चालू या बंद करें
event-preview-turn-on = चालू करें: { $setting }
event-preview-turn-off = बंद करें: { $setting }
button-event-create = बनाएँ
button-event-edit = एडिट
button-event-more-rules = और नियम
event-form-details = इवेंट एडिट करें
event-form-rules = और नियम (न चाहिए तो खाली छोड़ें)
event-field-title = टाइटल
event-field-title-hint = इवेंट का नाम
event-field-starts = कब शुरू हो
event-field-starts-hint = जैसे कल 20:00, 2027-07-10 20:00, या 2h। खुद शुरू करना हो, तो खाली छोड़ें
event-field-ends = कब खत्म हो
event-field-ends-hint = जैसे 2027-07-10 20:00, या शुरू से 7d जैसी अवधि। अंत तय न करना हो, तो खाली छोड़ें
event-field-zone = टाइम ज़ोन
event-field-zone-hint = जैसे Delhi, भारत या UTC+2। UTC के लिए खाली छोड़ें

## The moderators' panel

button-panel-start = अभी शुरू करें
button-panel-pause = पॉज़
button-panel-resume = जारी करें
button-panel-queue = बाकी रिव्यू
button-panel-place = टीम में रखें
button-panel-grant = दें
button-panel-move = जगह बदलें
button-panel-undo = अनडू
button-panel-task = टास्क बदलें
button-panel-task-or-stop = टास्क या पड़ाव बदलें
button-panel-starts = शुरू का समय
button-panel-ends = अंत का समय
button-panel-standings = रैंकिंग फिर भेजें
button-panel-export = एक्सपोर्ट
button-panel-more = और
button-panel-add-team = टीम जोड़ें
button-panel-add-member = मेंबर जोड़ें
button-panel-remove-member = मेंबर हटाएँ
button-panel-review = रिव्यू का चैनल और रोल
button-panel-sheet = सुधारी हुई शीट इंपोर्ट करें
button-panel-end = अभी खत्म करें
button-panel-refresh = रीफ़्रेश
button-panel-back = वापस
panel-heading = { $channel } में { $event }
panel-blocked = बॉट { $channels } में पोस्ट नहीं कर सकता, इसलिए मैसेज अटके हैं।
panel-ended = यह { $when } **खत्म हुआ**।
panel-running = यह चल रहा है।
panel-paused = यह पॉज़ है।
panel-not-started = यह अभी शुरू नहीं हुआ।
panel-starts = यह { $date } पर शुरू होगा।
panel-no-start = शुरू का समय तय नहीं है।
panel-ends = यह { $date } पर, यानी { $when } खत्म होगा।
panel-ends-after = शुरू होने के बाद यह { $length } चलेगा।
panel-no-end = अंत का समय तय नहीं है।
panel-teams =
    { $total ->
        [one]
            { $rolls ->
                [one] अब तक { $total } टीम और { $rolls } चाल।
               *[other] अब तक { $total } टीम और { $rolls } चालें।
            }
       *[other]
            { $rolls ->
                [one] अब तक { $total } टीमें और { $rolls } चाल।
               *[other] अब तक { $total } टीमें और { $rolls } चालें।
            }
    }
panel-players =
    { $rolls ->
        [one] अब तक { $total } खिलाड़ी और { $rolls } चाल।
       *[other] अब तक { $total } खिलाड़ी और { $rolls } चालें।
    }
panel-leader = सबसे आगे: **{ $who }**, { $size } में से खाना { $square } पर।
panel-choosing = इन्हें अभी रास्ता चुनना है: { $players }।
panel-no-proof = { $channel } में किसी सबूत का रिव्यू बाकी नहीं है।
panel-proof-waiting = { $channel } में **{ $waiting } सबूत का रिव्यू बाकी है**। सबसे पुराना { $when } आया था।
panel-reviewers = रिव्यूअर का रोल { $role } है।
panel-no-reviewers = रिव्यूअर का कोई रोल तय नहीं है।
panel-on-trust = सबूत भरोसे पर मान्य हैं, इसलिए किसी का रिव्यू बाकी नहीं है।
panel-calls = बुलावा जाता है: { $calls }।
panel-calls-start = शुरू होने पर टीमों के रोल को
panel-calls-decision = फ़ैसले पर टीम के रोल को
panel-calls-proof = नए सबूत पर रिव्यूअर को
panel-calls-waiting = सबूत अटकने पर रिव्यूअर को
panel-calls-end = तय अंत से पहले सबको
panel-no-calls = किसी को बुलावा नहीं जाता।
panel-call-list = कोई बुलावा चालू या बंद करें
panel-call-start-on = शुरू होने पर टीमों के रोल को बुलाएँ
panel-call-start-off = शुरू होने पर टीमों के रोल को न बुलाएँ
panel-call-decision-on = फ़ैसले पर टीम के रोल को बुलाएँ
panel-call-decision-off = फ़ैसले पर टीम के रोल को न बुलाएँ
panel-call-proof-on = नए सबूत पर रिव्यूअर को बुलाएँ
panel-call-proof-off = नए सबूत पर रिव्यूअर को न बुलाएँ
panel-call-waiting-on = सबूत अटकने पर रिव्यूअर को बुलाएँ
panel-call-waiting-off = सबूत अटकने पर रिव्यूअर को न बुलाएँ
panel-call-end-on = तय अंत से पहले सबको बुलाएँ
panel-call-end-off = तय अंत से पहले सबको बुलाना बंद करें
panel-who-move = **{ $event }**: किसकी जगह बदलनी है?
panel-who-undo = **{ $event }**: किसका पिछला कदम अनडू करना है?
panel-who-grant = **{ $event }**: स्किप, रीरोल या आइटम किसे देना है?
panel-who-list = एक चुनें
panel-who-last-change = इवेंट का पिछला बदलाव
panel-who-square = खाना { $square } पर
panel-who-typed = कोई और, नाम से
panel-list-change-team = टीम का नाम, लोगो, रोल या चैनल बदलें
panel-list-remove-team = कोई टीम हटाएँ
panel-list-remove-logo = किसी टीम का लोगो हटाएँ
panel-has-logo = लोगो
panel-field-logo = लोगो
panel-square-is-stop = यह पड़ाव है, जिससे आगे कोई चाल नहीं जाती।
panel-stops = पड़ाव { $squares } पर हैं।
button-panel-clear-stop = पड़ाव हटाएँ
button-panel-make-stop = पड़ाव बनाएँ
button-panel-edit-task = टास्क बदलें
button-panel-another-square = दूसरा खाना
panel-form-pause = इवेंट पॉज़ करें
panel-form-starts = शुरू का समय तय करें
panel-form-ends = अंत का समय तय करें
panel-form-end = इवेंट खत्म करें, एक और सवाल के बाद
panel-form-square = कोई खाना एडिट करें
panel-form-move = गोटी की जगह बदलें
panel-form-grant = स्किप, रीरोल या आइटम दें
panel-form-undo = एक कदम अनडू करें
panel-field-reason = क्यों?
panel-field-reason-hint = यह पब्लिक लॉग में दिखेगा।
panel-field-name = कौन?
panel-field-name-hint = रैंकिंग वाला नाम, या यूज़र ID
panel-field-when = कब?
panel-field-when-hint = { $zone } में YYYY-MM-DD HH:MM, या 7d जैसी अवधि
panel-field-square = कौन-सा खाना, { $least } से { $most } तक?
panel-field-skips = स्किप
panel-field-rerolls = रीरोल
panel-field-item = आइटम
panel-field-member = मेंबर
panel-field-role = रोल
panel-field-channel = चैनल
panel-field-file = फ़ाइल
panel-field-team-name = टीम का नाम
panel-field-new-name = नया नाम
panel-field-stays = जो खाली छोड़ेंगे, वह वैसा ही रहेगा।

## Marathons

button-marathon-remind = याद दिलाएँ
button-marathon-stop-reminding = याद न दिलाएँ
marathon-reminder = आपकी अगली चाल तैयार है।
marathon-reminders-on = जब भी आपकी अगली चाल तैयार होगी, आपको यहाँ पिंग मिलेगा।
marathon-reminders-off = अब आपको रिमाइंडर नहीं मिलेंगे।
marathon-refused-no-marathon = यह सिर्फ़ मैराथन के लिए है, और इस चैनल में कोई मैराथन नहीं है।
marathon-refused-event-full = यह इवेंट भर चुका है: मैराथन में 10,000 और सोलो रेस में 1,000 खिलाड़ी आ सकते हैं। `/snl board` से इसे देखते रहें।
marathon-refused-whom = `member` ऑप्शन से बताएँ कि किसकी गोटी।
marathon-tasks-unused = इस बोर्ड में टास्क हैं, पर मैराथन में न वे दिखते हैं, न सबूत माँगा जाता है। मेंबर अकेले टास्क करें, इसके लिए बिना टीम के `/snl-mod event race` चलाएँ।
marathon-field-bank = कितनी छूटी चालें जमा रहें
marathon-field-bank-hint = 10 तक, जो बाद में आकर चली जा सकें
marathon-field-cooldown = कूलडाउन
marathon-field-cooldown-hint = जैसे 6h। रोज़ एक चाल के लिए खाली छोड़ें
marathon-terms-daily = रोज़ एक बार पासा फेंकें; दिन { $zone } की आधी रात से बदलता है। जब चाहें, पहली चाल चलकर जुड़ जाएँ।
marathon-terms-wait = हर चाल के बाद { $length } रुकें, फिर पासा फेंकें। जब चाहें, पहली चाल चलकर जुड़ जाएँ।
marathon-terms-bank =
    { $bank ->
        [one] आपकी ज़्यादा से ज़्यादा { $bank } छूटी चाल बाद के लिए जमा रहती है।
       *[other] आपकी ज़्यादा से ज़्यादा { $bank } छूटी चालें बाद के लिए जमा रहती हैं।
    }
marathon-terms-freeze-daily = फ़्रीज़ की हर बारी में एक दिन जाता है।
marathon-terms-freeze-wait = फ़्रीज़ की हर बारी पर एक कूलडाउन और लगता है।
marathon-forecast =
    { $players ->
        [one] **अनुमान:** { $players } खिलाड़ी हो और कोई चाल न छूटे, तो इवेंट जीत तक करीब { $length } चलेगा।
       *[other] **अनुमान:** { $players } खिलाड़ी हों और कोई चाल न छूटे, तो इवेंट जीत तक करीब { $length } चलेगा।
    }
marathon-forecast-endless =
    { $players ->
        [one] **अनुमान:** { $players } खिलाड़ी हो और कोई चाल न छूटे, तो भी जीतने में पूरी उम्र लग जाएगी।
       *[other] **अनुमान:** { $players } खिलाड़ी हों और कोई चाल न छूटे, तो भी जीतने में पूरी उम्र लग जाएगी।
    }
marathon-forecast-end = समय पहले खत्म हो गया, तो जो सबसे आगे हो, जीत उसकी।

## How a race works

race-plan-solo = सब अकेले खेलेंगे, 1,000 मेंबर तक। टीम रेस के लिए **एडिट** में टीमों के नाम दें।
race-plan-teams = टीमें: { $teams }।
race-plan-choose = जुड़ने वाले मेंबर अपनी टीम खुद चुनेंगे।
race-plan-dealt = जुड़ने वाले मेंबर टीमों में बराबर बँटेंगे।
race-plan-placed = मेंबर रोल से आएँगे, या मॉडरेटर उन्हें टीम में रखेंगे।
race-plan-review = सबूत { $channel } में जाएँगे।
race-plan-unposted = टास्क छिपे हैं, इसलिए सबूत कहीं पोस्ट नहीं होंगे। `/snl-mod event queue` से ताज़ा सबूत दिखते हैं।
race-plan-art-shows = बोर्ड का आर्टवर्क सबको दिखता है। अगर उसमें टास्क बने हैं, तो वे छिपे नहीं रहेंगे।
race-switch-sign-up = मेंबर खुद जुड़ें
race-switch-choose = मेंबर अपनी टीम चुनें
race-switch-hidden = पहुँचने तक टास्क छिपे रहें
race-switch-auto-roll = टास्क पूरा होते ही अगली चाल
race-switch-self-review = मॉडरेटर अपना सबूत मंज़ूर कर सकें
race-switch-trust = सबूत भरोसे पर मान्य हों
race-switch-points = सबसे ज़्यादा पॉइंट पर जीत
race-switch-shuffled = टास्क रैंडम क्रम में आएँ
event-switch-peaceful = विरोधियों पर आइटम न चलें
event-terms-peaceful = कोई किसी विरोधी को धक्का नहीं दे सकता, न उससे जगह बदल सकता है।
race-terms-rewards = कुछ टास्क इनाम देते हैं। आप { $most } आइटम रख सकते हैं, और हर चाल से पहले एक चला सकते हैं।
race-field-skips = हर एक के स्किप
race-field-skips-hint = स्किप से टास्क छूट जाता है और खाना वही रहता है
race-field-skip-after = कितनी देर बाद स्किप फ़्री हो
race-field-skip-after-hint = जैसे एक टास्क पर 24h
race-field-reroll-after = कितनी देर बाद रीरोल फ़्री हो
race-field-reroll-after-hint = जैसे एक टास्क पर 12h
race-field-cooldown = कूलडाउन
race-field-cooldown-hint = चालों के बीच कम से कम समय, जैसे 6h
race-field-approve-after = बिना रिव्यू सबूत कब मंज़ूर हो
race-field-approve-after-hint = जैसे 8h
race-field-teams = टीमें
race-field-teams-hint = उनके नाम, कॉमा लगाकर। सब अकेले खेलें, तो खाली छोड़ें
race-lobby-advice = मॉडरेटर: `/snl-mod event team` से टीम जोड़ें या बदलें, `member` से किसी को हटाएँ, और `task` से टास्क एडिट करें।
race-terms-solo = पासा फेंकें, और उस खाने के टास्क का सबूत `/snl submit` से भेजें। मंज़ूरी पर अगली चाल मिलती है। जब चाहें, पहली चाल चलकर जुड़ जाएँ।
race-terms-teams = कोई भी मेंबर अपनी टीम के लिए पासा फेंके, और उस खाने के टास्क का सबूत `/snl submit` से भेजे। मंज़ूरी पर अगली चाल मिलती है।
race-terms-roll =
    { $racer ->
        [player] पासा फेंकें, और उस खाने के टास्क का सबूत `/snl submit` से भेजें। जब चाहें, पहली चाल चलकर जुड़ जाएँ।
       *[team] कोई भी मेंबर अपनी टीम के लिए पासा फेंके, और उस खाने के टास्क का सबूत `/snl submit` से भेजे।
    }
race-terms-no-die =
    { $racer ->
        [player] जुड़ने और पहला टास्क पाने के लिए **आगे चलें** दबाएँ या `/snl roll` चलाएँ। `/snl submit` से सबूत भेजें; हर टास्क पूरा होने पर आपकी गोटी आगे चलती है।
       *[team] टीम के पहले टास्क के लिए कोई भी मेंबर **आगे चलें** दबाए या `/snl roll` चलाए। `/snl submit` से सबूत भेजें; हर टास्क पूरा होने पर टीम आगे चलती है।
    }
race-terms-review = सबूत मॉडरेटर की मंज़ूरी के बाद मान्य होता है।
race-terms-trust = सबूत तुरंत मान्य होता है, और यहाँ सबको दिखता है। मॉडरेटर बाद में उसे नामंज़ूर कर सकते हैं; तब उसी टास्क पर लौटना होता है।
race-terms-trust-hidden = सबूत तुरंत मान्य होता है। मॉडरेटर बाद में उसे नामंज़ूर कर सकते हैं; तब उसी टास्क पर लौटना होता है।
race-terms-earned = हर सबूत बताता है कि उससे कितने खाने मिले। एक चाल में ज़्यादा से ज़्यादा { $most }।
race-terms-shuffled = हर एक को टास्क अपने अलग क्रम में मिलते हैं।
race-terms-common-task = जिस खाने का अपना टास्क नहीं है, वहाँ टास्क है “{ $task }”।
race-terms-captains = जिस टीम के कप्तान हैं, उसकी चाल सिर्फ़ वही चलते हैं।
race-terms-draws = पूल वाले खाने पर { $amount } टास्क निकलते हैं, जिनमें से { $choose } करना ज़रूरी है।
race-terms-points = टास्क में कुछ और न लिखा हो, तो उससे 1 पॉइंट मिलता है।
race-terms-finish-points =
    { $places ->
        [1] मंज़िल पर पहुँचने के पॉइंट: { $points }।
       *[other] मंज़िल पर पहुँचने के पॉइंट, रैंक के हिसाब से: { $points }।
    }
race-terms-skip-cost =
    { $points ->
        [one] टास्क स्किप करने पर { $points } पॉइंट कटता है।
       *[other] टास्क स्किप करने पर { $points } पॉइंट कटते हैं।
    }
race-terms-six = { $face } आने पर टास्क स्किप हो जाता है।
race-terms-six-at-stop = पड़ाव पर ऐसा नहीं होता, और अगली चाल भी नहीं मिलती।
race-terms-freeze = फ़्रीज़ की हर बारी में एक घंटा जाता है।
race-terms-hidden =
    { $racer ->
        [player] आपके पहुँचने तक टास्क छिपे रहते हैं।
       *[team] आपकी टीम के पहुँचने तक टास्क छिपे रहते हैं।
    }
race-terms-cooldown = दो चालों के बीच कम से कम { $length } रुकना होगा।
race-terms-auto-roll = टास्क पूरा होते ही बॉट पासा फेंक देता है।
race-terms-approve-after = बिना रिव्यू के { $length } बीतने पर सबूत मंज़ूर हो जाता है, आखिरी खाने को छोड़कर।
race-forecast-no-tasks =
    { $racer ->
        [player] **अनुमान:** ⚠️ इस बोर्ड में टास्क नहीं हैं, इसलिए किसी खिलाड़ी को कहीं रुकना नहीं पड़ेगा। टास्क वाली स्प्रेडशीट इंपोर्ट करें, या शुरू होने से पहले `/snl-mod event task` से टास्क जोड़ें।
       *[team] **अनुमान:** ⚠️ इस बोर्ड में टास्क नहीं हैं, इसलिए किसी टीम को कहीं रुकना नहीं पड़ेगा। टास्क वाली स्प्रेडशीट इंपोर्ट करें, या शुरू होने से पहले `/snl-mod event task` से टास्क जोड़ें।
    }
race-forecast-teams =
    { $players ->
        [one] **अनुमान:** बराबर रफ़्तार की { $players } टीम हो, तो जीतने के लिए करीब { $tasks } टास्क चाहिए।
       *[other] **अनुमान:** बराबर रफ़्तार की { $players } टीमें हों, तो जीतने के लिए करीब { $tasks } टास्क चाहिए।
    }
race-forecast-teams-and-stops =
    { $players ->
        [one] **अनुमान:** बराबर रफ़्तार की { $players } टीम हो, तो जीतने के लिए करीब { $tasks } टास्क चाहिए, जिनमें से { $stops } पड़ावों पर।
       *[other] **अनुमान:** बराबर रफ़्तार की { $players } टीमें हों, तो जीतने के लिए करीब { $tasks } टास्क चाहिए, जिनमें से { $stops } पड़ावों पर।
    }
race-forecast-players =
    { $players ->
        [one] **अनुमान:** बराबर रफ़्तार का { $players } खिलाड़ी हो, तो जीतने के लिए करीब { $tasks } टास्क चाहिए।
       *[other] **अनुमान:** बराबर रफ़्तार के { $players } खिलाड़ी हों, तो जीतने के लिए करीब { $tasks } टास्क चाहिए।
    }
race-forecast-players-and-stops =
    { $players ->
        [one] **अनुमान:** बराबर रफ़्तार का { $players } खिलाड़ी हो, तो जीतने के लिए करीब { $tasks } टास्क चाहिए, जिनमें से { $stops } पड़ावों पर।
       *[other] **अनुमान:** बराबर रफ़्तार के { $players } खिलाड़ी हों, तो जीतने के लिए करीब { $tasks } टास्क चाहिए, जिनमें से { $stops } पड़ावों पर।
    }
race-forecast-counts = उनकी कुल मात्रा करीब { $total } है।
race-forecast-whole-way = **अनुमान:** मंज़िल तक पहुँचने के लिए करीब { $tasks } टास्क चाहिए।
race-forecast-points =
    { $points ->
        [one] उनसे करीब { $points } पॉइंट मिलता है।
       *[other] उनसे करीब { $points } पॉइंट मिलते हैं।
    }
race-forecast-earned = इसमें माना गया है कि 1 से { $most } खानों तक की चालें बराबर बार आती हैं।
race-forecast-gaps =
    { $racer ->
        [player] इन खानों पर टास्क नहीं है, इसलिए वहाँ खिलाड़ी को तुरंत अगली चाल मिलती है: { $squares }।
       *[team] इन खानों पर टास्क नहीं है, इसलिए वहाँ टीम को तुरंत अगली चाल मिलती है: { $squares }।
    }
race-terms-rerolls =
    { $racer ->
        [player]
            { $rerolls ->
                [one] टास्क के बदले दोबारा पासा फेंकने के लिए आपके पास { $rerolls } रीरोल है।
               *[other] टास्क के बदले दोबारा पासा फेंकने के लिए आपके पास { $rerolls } रीरोल हैं।
            }
       *[team]
            { $rerolls ->
                [one] टास्क के बदले दोबारा पासा फेंकने के लिए हर टीम के पास { $rerolls } रीरोल है।
               *[other] टास्क के बदले दोबारा पासा फेंकने के लिए हर टीम के पास { $rerolls } रीरोल हैं।
            }
    }
race-terms-free-reroll = पिछली चाल के बाद { $length } बीतने पर रीरोल फ़्री है।
race-terms-skips =
    { $racer ->
        [player]
            { $skips ->
                [one] टास्क छोड़कर आगे बढ़ने के लिए आपके पास { $skips } स्किप है।
               *[other] टास्क छोड़कर आगे बढ़ने के लिए आपके पास { $skips } स्किप हैं।
            }
       *[team]
            { $skips ->
                [one] टास्क छोड़कर आगे बढ़ने के लिए हर टीम के पास { $skips } स्किप है।
               *[other] टास्क छोड़कर आगे बढ़ने के लिए हर टीम के पास { $skips } स्किप हैं।
            }
    }
race-terms-free-skip = पिछली चाल के बाद { $length } बीतने पर स्किप फ़्री है।
race-terms-unskippable = पड़ाव या आखिरी खाने का टास्क स्किप नहीं हो सकता।

## A race's board and tasks

button-race-reroll = रीरोल
button-race-reroll-left = रीरोल ({ $left } बाकी)
race-reroll-free-from = { $date } से रीरोल फ़्री है, आपका कोई रीरोल खर्च नहीं होगा।
button-race-skip = स्किप
button-race-skip-left = स्किप ({ $left } बाकी)
race-skip-free-from = { $date } से स्किप फ़्री है, आपका कोई स्किप खर्च नहीं होगा।
button-race-task = टास्क
race-invitation = `/snl join` से किसी टीम में जुड़ें।
race-place-to-roll = { $place }, चाल बाकी
race-place-to-pick = { $place }, रास्ता चुनना बाकी
race-place-to-move = { $place }, आगे चलना बाकी
race-place-waiting = { $place }, रिव्यू बाकी
race-place-on-task = { $place }, टास्क जारी
race-place-doing = { $place }, “{ $task }” जारी
race-place-progress = { $place }, “{ $task }” में { $done }/{ $needs }
race-place-task =
    { $state ->
        [submitted] { $place }: “{ $task }”, रिव्यू बाकी
       *[open] { $place }: “{ $task }”
    }
race-place-task-progress =
    { $state ->
        [submitted] { $place }: “{ $task }”, { $done }/{ $needs }, रिव्यू बाकी
       *[open] { $place }: “{ $task }”, { $done }/{ $needs }
    }
race-waiting-for-review = { $who } को रिव्यू का इंतज़ार है।
race-has-hidden-task = { $who } को एक टास्क मिला है। उसे अकेले में देखने के लिए **टास्क** दबाएँ।
race-send-proof = `/snl submit` से सबूत भेजें।
race-send-proof-for-choice = `/snl submit` से सबूत भेजें, और `task` में उसका टास्क चुनें।
race-has-progress = { $who } के { $needs } में से { $done } मंज़ूर। और जानने के लिए **टास्क** दबाएँ।

race-task-heading = खाना { $square }: { $task }
race-task-heading-count = **खाना { $square }: { $task }** ({ $needs } चाहिए)
race-task-heading-choice = **खाना { $square }: इन { $amount } में से { $needed } करें**
race-task-some-of = { $amount } में से { $needed }
race-task-drawn = “{ $pool }” से { $amount } टास्क
race-task-shuffled = { $amount } रैंडम टास्क
race-option-done = (पूरा)
race-task-read-one = कोई एक पूरा पढ़ें
race-option-progress = ({ $needs } में से { $done })
race-points = { $points } पॉइंट
race-points-gained =
    { $points ->
        [one] इससे { $points } पॉइंट मिलता है।
       *[other] इससे { $points } पॉइंट मिलते हैं।
    }
race-points-lost =
    { $points ->
        [one] इससे { $points } पॉइंट कटता है।
       *[other] इससे { $points } पॉइंट कटते हैं।
    }
race-task-none = खाना { $square } पर कोई टास्क नहीं है।
race-task-proof-waiting = आपके सबूत का रिव्यू बाकी है।
race-task-rejected = एक सबूत नामंज़ूर हुआ: { $reason }
race-task-progress = **{ $needs } में से { $done }** मंज़ूर। हर एक `/snl submit` से भेजें।
race-task-progress-waiting = **{ $needs } में से { $done }** मंज़ूर, और { $waiting } सबूत का रिव्यू बाकी। हर एक `/snl submit` से भेजें।
race-task-picture-alt = खाना { $square } के टास्क की तस्वीर।
race-task-saved = सेव हो गया।
race-task-bad-link = तस्वीर छोड़ दी है, क्योंकि वह https:// लिंक नहीं है। जोड़ने के लिए कमांड फिर चलाएँ।
race-task-bad-count = मात्रा पहले जितनी ही है, क्योंकि जो लिखा गया, वह 1 या उससे बड़ी संख्या नहीं थी।
race-task-bad-points = पॉइंट पहले जितने ही हैं, क्योंकि वे 1,00,000 तक की पूरी संख्या होने चाहिए।
race-task-replaced = टास्क पहले जैसा था, वह फ़ाइल में है।
race-task-form = खाना { $square } का टास्क
race-task-field-title = टाइटल
race-task-field-title-hint = बिना टास्क के खाने के लिए सब खाली छोड़ें।
race-task-field-text = टेक्स्ट
race-task-field-picture = तस्वीर का लिंक
race-task-field-count = कितनी मात्रा चाहिए
race-task-field-count-hint = एक के लिए खाली छोड़ें।
race-task-field-points = पॉइंट
race-task-field-reward = इनाम
race-task-field-reward-hint = जैसे shield, boost 3, push 2, swap, skip या reroll। सिर्फ़ पहली टीम के लिए “first” जोड़ें।
race-task-field-upload = तस्वीर
race-task-picture-limit = 10 MB और 17 मेगापिक्सल तक की PNG, JPEG, GIF या WebP।
race-task-has-picture = इसमें अपलोड की हुई तस्वीर है।
race-task-bad-picture = तस्वीर छोड़ दी है।
race-task-bad-reward = इनाम पहले जैसा ही है: ऐसा इनाम लिखें जो इस रेस में चलता हो, जैसे “shield”, “boost 3” या “skip”।
button-race-task-worth = पॉइंट और इनाम
button-race-task-unpicture = तस्वीर हटाएँ
button-race-all-tasks = सभी टास्क
race-tasks-heading = { $event }: टास्क
race-tasks-none-reached = आपकी गोटी अभी किसी टास्क तक नहीं पहुँची।
race-tasks-none = इस रेस में कोई टास्क नहीं है।
race-tasks-hidden = टास्क छिपे हैं, इसलिए यहाँ सिर्फ़ वही हैं जिन तक आपकी गोटी पहुँची है।
race-tasks-advice = पूरा टास्क देखने के लिए `/snl task` में उसका खाना दें।
race-tasks-here = (आप यहाँ हैं)

## A race's teams

button-race-teams = टीमें
race-team-unnamed = एक टीम
race-team-size = { $members } मेंबर
race-roster = { $who }: { $members } मेंबर
race-roster-and-role = { $who }: { $members } मेंबर, और { $role } वाले सभी
race-rosters-heading = { $event } की टीमें
race-rosters-list = कोई एक टीम देखें
race-placing-heading = { $event } में मेंबर को टीम में रखें
race-placing-members = { $who } के लिए एक बार में { $most } तक मेंबर चुनें। जो दूसरी टीम में हैं, वे इसमें आ जाएँगे।
race-placing-advice = पहले टीम चुनें, फिर उसके मेंबर।
race-placing-team = टीम चुनें
race-placing-another-team = दूसरी टीम चुनें
race-placing-add = { $who } में मेंबर जोड़ें
race-placing-captains = कप्तान चुनें: सिर्फ़ वही पासा फेंकेंगे और स्किप करेंगे
race-captains = कप्तान: { $names }
button-race-no-captains = कोई कप्तान नहीं
race-new-team = **{ $event }** में “{ $name }” नाम की कोई टीम नहीं है। इसकी टीमें: { $teams }।
race-new-team-question = इसे नई टीम बनाकर जोड़ें?
race-new-team-returns = इस नाम की एक टीम हटाई गई थी। उसे पहले की तरह { $square } पर, बिना मेंबर के वापस लाएँ?
button-race-add-team = टीम जोड़ें
race-remove-team = { $who } को **{ $event }** से हटाएँ?
race-remove-team-frees = उसका कोई रोल या चैनल हो, तो वह खाली हो जाएगा।
race-remove-team-ends = **रेस खत्म हो जाएगी,** क्योंकि कोई और टीम अब नहीं खेल रही। जीत { $who } की होगी।
race-remove-team-members = { $members } मेंबर की कोई टीम नहीं रहेगी, और उन्हें दूसरी में जुड़ने की छूट होगी।
race-remove-team-proof = उसके जिस सबूत का रिव्यू बाकी है, वह वापस ले लिया जाएगा।
button-race-remove-team = टीम हटाएँ
race-pick-team = आपको किस टीम में जुड़ना है? बाद में सिर्फ़ मॉडरेटर आपकी टीम बदल सकेंगे।
race-pick-team-list = अपनी टीम चुनें

## What a race refuses

race-refused-no-race = यह सिर्फ़ रेस के लिए है, और इस चैनल में कोई रेस नहीं है।
race-refused-review-is-public = वह चैनल खिलाड़ी पढ़ते हैं, इसलिए उन्हें सबके सबूत और छिपे टास्क दिख जाएँगे। रिव्यू ऐसे चैनल में रखें जो सिर्फ़ मॉडरेटर को दिखे।
race-refused-team-name-taken = यह नाम दूसरी टीम का है। कोई और चुनें।
race-refused-team-needs-name = टीम का नाम ज़रूरी है। कोई नाम लिखें, जैसे लाल।
race-loss-question =
    { $what ->
        [skip] इस टास्क की गिनती { $done } पर है। स्किप करने पर यह मिट जाएगी। फिर भी स्किप करें?
       *[reroll] इस टास्क की गिनती { $done } पर है। रीरोल करने पर यह मिट जाएगी। फिर भी रीरोल करें?
    }
race-refused-last-team = रेस में कम से कम एक टीम चाहिए। पहले दूसरी जोड़ें, या `/snl-mod event end` से रेस खत्म करें।
race-refused-team-gone = वह टीम इस बीच हटा दी गई है या उसका नाम बदल गया है, इसलिए कुछ नहीं बदला।
race-refused-not-racing = आप अभी इस रेस में नहीं हैं। `/snl roll` से जुड़ें और अपना पहला टास्क पाएँ।
race-refused-no-last-race = इस सर्वर पर अभी तक कोई रेस नहीं हुई है। दूसरा प्रकार चुनें।
race-refused-proof-forgotten = वह सबूत भेजा जा चुका है, या अब सेव नहीं है। न पहुँचा हो, तो `/snl submit` से फिर भेजें।
race-refused-squares-not-earned = इस रेस में सबूत से खाने नहीं मिलते। उसे `squares` के बिना फिर भेजें।
race-refused-not-captain = चाल चलना और आइटम चलाना सिर्फ़ आपकी टीम के कप्तान कर सकते हैं: { $captains }। सबूत कोई भी मेंबर भेज सकता है।
race-refused-bad-draws = “{ $text }” निकाले जाने वाले टास्क की संख्या नहीं है। { $most } तक की एक संख्या लिखें, या दो, जैसे `1 of 3`।
race-refused-solo-race = इस इवेंट में सब अकेले खेलते हैं, इसलिए टीमें नहीं हैं। खिलाड़ी `/snl standings` में देखें।
race-refused-not-on-that-team = बॉट की जानकारी में वे { $who } में नहीं हैं, इसलिए कुछ नहीं बदला। उन्हें रेस से हटाना हो, तो `team` न दें।
race-refused-remove-and-change = टीम को एक साथ हटाया और बदला नहीं जा सकता, इसलिए कुछ नहीं किया गया। सिर्फ़ `remove` दें, या उसे न दें।
race-refused-moved-on = वे अब उस टास्क पर नहीं हैं, इसलिए नामंज़ूरी वापस नहीं ली जा सकती। `/snl-mod event move` से उन्हें वहाँ वापस रखा जा सकता है।
race-refused-acted-since = सिर्फ़ आख़िरी कदम वापस लिया जा सकता है, और उसके बाद वे आगे खेल चुके हैं या कोई और फ़ैसला हुआ है। `/snl-mod event move` उन्हें किसी और खाने पर रख सकता है।
race-refused-rejection-final = यह रेस पुराने नियमों से शुरू हुई थी, जिनमें नामंज़ूरी वापस नहीं होती। उनसे सबूत दोबारा भेजने को कहें।
race-refused-team-name-long = “{ $name }” टीम के नाम के लिए बहुत लंबा है, उसमें 32 अक्षर तक हो सकते हैं। नामों के बीच कॉमा लगाएँ।
race-refused-team-name-mention = टीम का नाम सादे टेक्स्ट में लिखें, मेंशन की तरह नहीं। फिर `/snl-mod event team` से टीम को किसी रोल से जोड़ सकते हैं।
race-refused-team-named-twice = दो टीमों का नाम “{ $name }” है। हर एक को अलग नाम दें।
race-refused-no-team = आप किसी टीम में नहीं हैं। `/snl join` आज़माएँ, या मॉडरेटर से कहें।
race-refused-two-teams = आपके पास दो टीमों के रोल हैं। मॉडरेटर से कहें कि `/snl-mod event member` से आपको एक टीम में रखें।
race-refused-no-sign-up = इस रेस में टीम रोल से या मॉडरेटर से मिलती है। मॉडरेटर से कहें कि आपको टीम में रखें।
race-refused-no-teams = अब कोई टीम रेस में नहीं है, जिसमें जुड़ा जा सके। रेस `/snl board` से देखें।
race-refused-too-many-teams = रेस में 1 से 12 टीमें होती हैं; चाल चलने के बाद हटाई गई टीमें भी गिनी जाती हैं। नाम कॉमा लगाकर दें, जैसे `Red, Blue`।
race-refused-role-taken = यह रोल दूसरी टीम का है। कोई और चुनें।
race-refused-channel-taken = उस चैनल में पहले से कोई गेम, टीम या रिव्यू है। कोई खाली चैनल चुनें।
race-refused-own-team = यह सबूत आपके ही खाते में जाता है। इसे दूसरे मॉडरेटर पर छोड़ दें।
race-refused-decided = उस सबूत पर फ़ैसला हो चुका है, या वह वापस ले लिया गया है। जिन पर आप फ़ैसला कर सकते हैं, वे `/snl-mod event queue` में हैं।
race-refused-not-rejected = वह नामंज़ूरी पहले ही वापस ली जा चुकी है।
race-refused-bad-credit = यह गिनने लायक संख्या नहीं है। **इतना गिनें…** फिर दबाएँ, और 3 जैसी कोई संख्या लिखें।
race-refused-not-your-button = यह बटन किसी और के टास्क का है। आपका टास्क `/snl task` में है।
race-refused-bad-link = लिंक https:// से शुरू हो, और उसमें स्पेस न हो। उसे फिर कॉपी करें।
race-refused-not-a-picture = तस्वीरें PNG, JPEG, GIF या WebP होनी चाहिए। बाकी चीज़ों के लिए `link` दें।
race-refused-no-room-for-pictures = बॉट इस सर्वर की और तस्वीरें नहीं रख सकता। इसकी जगह `link` भेजें, या मॉडरेटर से बाकी सबूतों का रिव्यू करने को कहें।
race-refused-pictures-too-big = Discord एक तस्वीर के लिए 20 MB और एक सबूत की सभी तस्वीरों के लिए 25 MB तक लेता है। छोटी या कम तस्वीरें भेजें।
race-refused-task-hidden = आपके पहुँचने तक टास्क छिपे रहते हैं। अपना टास्क देखने के लिए सिर्फ़ `/snl task` चलाएँ।
race-refused-empty-submission = मॉडरेटर के देखने के लिए `picture`, `link` या `note` जोड़ें।
race-refused-not-a-race = यह सिर्फ़ रेस के लिए है, और **{ $event }** रेस नहीं है। `event` ऑप्शन से दूसरा इवेंट चुनें।
race-refused-elsewhere = इस चैनल में कोई रेस नहीं चल रही। यह { $channels } में करें, या आपकी टीम का अपना चैनल हो तो वहाँ।
race-refused-cannot-post = बॉट { $channel } में पोस्ट नहीं कर सकता। उसे वहाँ “चैनल देखें” और “मैसेज भेजें” (वॉइस चैनल में “कनेक्ट करें” भी) अनुमति दें, या वह प्राइवेट थ्रेड हो तो वहाँ उसे मेंशन करें। फिर दोबारा कोशिश करें।
race-refused-cannot-attach = बॉट { $channel } में फ़ाइलें अटैच नहीं कर सकता, इसलिए रिव्यूअर को तस्वीरें नहीं दिखेंगी। उसे वहाँ “फ़ाइलें अटैच करें” अनुमति देकर फिर कोशिश करें।
race-refused-task-gone = खाना { $square } पर अब टास्क नहीं है, इसलिए मंज़ूरी अनडू होने पर करने को कुछ नहीं बचेगा। पहले `/snl-mod event task` से वहाँ टास्क रखें।
race-refused-done-without = खाना { $square } का टास्क तब से आसान कर दिया गया है, और इस सबूत के बिना भी पूरा है। फिर भी टीम को पीछे भेजना हो, तो `/snl-mod event move` चलाएँ।
race-refused-unknown-team = `team` ऑप्शन में इनमें से एक दें: { $teams }।

## Proof, as reviewers see it

proof-heading =
    { $by ->
        [sender] { $who } **का सबूत**, { $sender } ने भेजा
       *[unknown] { $who } **का सबूत**, भेजा गया
    }
proof-sent-for = यह “{ $task }” के लिए भेजा गया था।
proof-task-was = जब वे इस खाने पर पहुँचे, तब टास्क “{ $task }” था।
proof-same-picture = यही तस्वीर पहले { $who } ने खाना { $square } के लिए भेजी थी।
proof-note = नोट: { $note }
proof-progress = इस मैसेज के पिछले अपडेट तक { $needs } में से { $done } मंज़ूर थे।
proof-picture-alt = खाना { $square } का सबूत
button-proof-approve = मंज़ूर
button-proof-approve-one = 1 मंज़ूर
button-proof-count-as = इतना गिनें…
button-proof-complete = टास्क पूरा मानें
button-proof-reject = नामंज़ूर
button-proof-reopen = वापस लें
proof-approved =
    { $by ->
        [nobody] बिना रिव्यू **मंज़ूर**
        [moderator] { $moderator } ने **मंज़ूर** किया
       *[unknown] **मंज़ूर**
    }
proof-approved-for =
    { $by ->
        [nobody] बिना रिव्यू { $credit } गिनकर **मंज़ूर**; अब **{ $needs } में से { $done }**
        [moderator] { $moderator } ने { $credit } गिनकर **मंज़ूर** किया; अब **{ $needs } में से { $done }**
       *[unknown] { $credit } गिनकर **मंज़ूर**; अब **{ $needs } में से { $done }**
    }
proof-rejected =
    { $by ->
        [moderator] { $moderator } ने **नामंज़ूर** किया: { $reason }
       *[unknown] **नामंज़ूर**: { $reason }
    }
proof-undone =
    { $by ->
        [moderator] { $moderator } ने **मंज़ूरी अनडू की**
       *[unknown] **मंज़ूरी अनडू की गई**
    }
proof-unreviewed = **रिव्यू नहीं हुआ:** रेस पहले खत्म हो गई।
proof-withdrawn-done = **वापस लिया गया:** टास्क पूरा हो चुका है।
proof-withdrawn-waived = **वापस लिया गया:** मॉडरेटर ने टास्क हटा दिया या उसकी मात्रा घटा दी।
proof-withdrawn-player-out = **वापस लिया गया:** खिलाड़ी रेस से बाहर है।
proof-withdrawn-player-moved = **वापस लिया गया:** मॉडरेटर ने खिलाड़ी की जगह सुधारी।
proof-withdrawn-team-out = **वापस लिया गया:** मॉडरेटर ने टीम हटा दी।
proof-withdrawn-team-moved = **वापस लिया गया:** मॉडरेटर ने टीम की जगह सुधारी।
proof-moved = यह सबूत अब रिव्यू के नए चैनल में है।
proof-review-moved = { $channel } की रेस के सबूत अब { $review } में जाएँगे, और जिनका रिव्यू बाकी है, वे भी वहीं पोस्ट होंगे।
proof-form-reject = यह सबूत नामंज़ूर करें
proof-field-reason = क्यों? यह उन्हें दिखेगा।
proof-form-credit = यह सबूत मंज़ूर करें
proof-field-credit = इसे कितना गिनें?
proof-field-credit-hint = अब तक { $needs } में से { $done }
proof-field-credit-hint-none = अब तक कोई नहीं
proof-queue-empty = **{ $event }** में किसी सबूत का रिव्यू बाकी नहीं है।
proof-queue-item =
    { $by ->
        [sender] { $who } खाना { $square } पर, { $sender } ने भेजा
       *[unknown] { $who } खाना { $square } पर, भेजा गया
    }
proof-queue-choice = खाना { $square }: { $who }
proof-queue-heading = { $event } में **{ $waiting } सबूत का रिव्यू बाकी**, सबसे पुराना पहले
proof-queue-oldest = नीचे की लिस्ट में सबसे पुराने { $shown } हैं।
proof-queue-list = कोई एक खोलें

## Proof, as its senders hear of it

proof-saved-but-blocked = आपका सबूत सेव है, पर बॉट उसे { $channel } में पोस्ट नहीं कर सकता। मॉडरेटर को बताएँ; वे `/snl-mod event queue` से उसका रिव्यू कर सकते हैं।
proof-received = आपका सबूत मॉडरेटर के पास पहुँच गया है।
proof-will-ping = फ़ैसला होने पर आपको पिंग मिलेगा।
proof-counts = आपका सबूत मान्य है।
proof-which-task = **यह सबूत किस टास्क का है?** आपके चुनने के बाद ही यह भेजा जाएगा।
proof-which-task-list = टास्क चुनें
proof-task-not-open = “{ $task }” उन टास्क में नहीं है जिनका सबूत अभी बाकी है।
proof-too-many-squares = एक सबूत से इतने खाने नहीं मिल सकते।
proof-how-many-squares = **इस सबूत से कितने खाने मिले?** ज़्यादा से ज़्यादा { $most }। संख्या चुनने के बाद ही यह भेजा जाएगा।
proof-how-many-squares-list = खानों की संख्या चुनें
proof-squares =
    { $squares ->
        [one] इसमें { $squares } खाने का दावा है।
       *[other] इसमें { $squares } खानों का दावा है।
    }
proof-trusted = भरोसे पर **मान्य**।
proof-trusted-for = भरोसे पर **मान्य**; अब **{ $needs } में से { $done }**।
proof-voided = **अब मान्य नहीं,** क्योंकि इससे पहले का एक सबूत नामंज़ूर हुआ।
proof-latest-none = **{ $event }** में अभी कोई मान्य सबूत नहीं है।
proof-latest-heading = { $event } के **ताज़ा सबूत**। ये भरोसे पर मान्य हैं। किसी को नामंज़ूर करना हो, तो उसे खोलें।
proof-notice-trusted =
    { $by ->
        [sender] { $who }: खाना { $square } के लिए { $sender } का सबूत मान्य है।
       *[unknown] { $who }: खाना { $square } का सबूत मान्य है।
    }
proof-notice-back = इससे खाना { $square } के टास्क पर लौटना होगा।
proof-notice-voids =
    { $proofs ->
        [one] बाद का { $proofs } सबूत अब मान्य नहीं है।
       *[other] बाद के { $proofs } सबूत अब मान्य नहीं हैं।
    }
proof-dead-link = आपके लिंक की तस्वीर एक्सपायर हो गई है या कॉपी करने के लिए बहुत बड़ी है, इसलिए उन्हें सिर्फ़ लिंक मिलेगा।
proof-notice-approved =
    { $by ->
        [sender] { $who }: खाना { $square } के लिए { $sender } का सबूत मंज़ूर हुआ।
       *[unknown] { $who }: खाना { $square } का सबूत मंज़ूर हुआ।
    }
proof-notice-approved-for =
    { $by ->
        [sender] { $who }: खाना { $square } के लिए { $sender } का सबूत { $credit } गिनकर मंज़ूर हुआ; अब **{ $needs } में से { $done }**।
       *[unknown] { $who }: खाना { $square } का सबूत { $credit } गिनकर मंज़ूर हुआ; अब **{ $needs } में से { $done }**।
    }
proof-notice-passed =
    { $by ->
        [sender] { $who }: खाना { $square } के लिए { $sender } का सबूत बिना रिव्यू मंज़ूर हुआ।
       *[unknown] { $who }: खाना { $square } का सबूत बिना रिव्यू मंज़ूर हुआ।
    }
proof-notice-passed-for =
    { $by ->
        [sender] { $who }: खाना { $square } के लिए { $sender } का सबूत बिना रिव्यू { $credit } गिनकर मंज़ूर हुआ; अब **{ $needs } में से { $done }**।
       *[unknown] { $who }: खाना { $square } का सबूत बिना रिव्यू { $credit } गिनकर मंज़ूर हुआ; अब **{ $needs } में से { $done }**।
    }
proof-notice-rejected =
    { $by ->
        [sender] { $who }: खाना { $square } के लिए { $sender } का सबूत नामंज़ूर हुआ।
       *[unknown] { $who }: खाना { $square } का सबूत नामंज़ूर हुआ।
    }
proof-notice-waiting =
    { $by ->
        [sender] { $who }: खाना { $square } के लिए { $sender } का सबूत फिर से रिव्यू के इंतज़ार में है।
       *[unknown] { $who }: खाना { $square } का सबूत फिर से रिव्यू के इंतज़ार में है।
    }
proof-notice-unreviewed =
    { $by ->
        [sender] { $who }: खाना { $square } के लिए { $sender } के सबूत का रिव्यू नहीं हुआ, क्योंकि रेस पहले खत्म हो गई।
       *[unknown] { $who }: खाना { $square } के सबूत का रिव्यू नहीं हुआ, क्योंकि रेस पहले खत्म हो गई।
    }
proof-notice-withdrawn-done =
    { $by ->
        [sender] { $who }: खाना { $square } के लिए { $sender } का सबूत वापस लिया गया, क्योंकि टास्क पूरा हो चुका है।
       *[unknown] { $who }: खाना { $square } का सबूत वापस लिया गया, क्योंकि टास्क पूरा हो चुका है।
    }
proof-notice-withdrawn-waived =
    { $by ->
        [sender] { $who }: खाना { $square } के लिए { $sender } का सबूत वापस लिया गया, क्योंकि मॉडरेटर ने टास्क हटा दिया या उसकी मात्रा घटा दी।
       *[unknown] { $who }: खाना { $square } का सबूत वापस लिया गया, क्योंकि मॉडरेटर ने टास्क हटा दिया या उसकी मात्रा घटा दी।
    }
proof-notice-withdrawn-player-out =
    { $by ->
        [sender] { $who }: खाना { $square } के लिए { $sender } का सबूत वापस लिया गया, क्योंकि खिलाड़ी रेस से बाहर है।
       *[unknown] { $who }: खाना { $square } का सबूत वापस लिया गया, क्योंकि खिलाड़ी रेस से बाहर है।
    }
proof-notice-withdrawn-player-moved =
    { $by ->
        [sender] { $who }: खाना { $square } के लिए { $sender } का सबूत वापस लिया गया, क्योंकि मॉडरेटर ने खिलाड़ी की जगह सुधारी।
       *[unknown] { $who }: खाना { $square } का सबूत वापस लिया गया, क्योंकि मॉडरेटर ने खिलाड़ी की जगह सुधारी।
    }
proof-notice-withdrawn-team-out =
    { $by ->
        [sender] { $who }: खाना { $square } के लिए { $sender } का सबूत वापस लिया गया, क्योंकि मॉडरेटर ने टीम हटा दी।
       *[unknown] { $who }: खाना { $square } का सबूत वापस लिया गया, क्योंकि मॉडरेटर ने टीम हटा दी।
    }
proof-notice-withdrawn-team-moved =
    { $by ->
        [sender] { $who }: खाना { $square } के लिए { $sender } का सबूत वापस लिया गया, क्योंकि मॉडरेटर ने टीम की जगह सुधारी।
       *[unknown] { $who }: खाना { $square } का सबूत वापस लिया गया, क्योंकि मॉडरेटर ने टीम की जगह सुधारी।
    }
proof-notice-reason-hidden = वजह पढ़ने के लिए **टास्क** दबाएँ।
proof-next-roll = अब पासा फेंकें।
proof-next-move = अब आगे चलें।
proof-next-cooldown = अगली चाल { $date } पर मिलेगी।
proof-next-frozen = आप { $date } तक फ़्रीज़ हैं।
proof-next-more = `/snl submit` से और सबूत भेजें।
proof-next-new = `/snl submit` से नया सबूत भेजें।
proof-next-task = अगले टास्क के लिए **टास्क** दबाएँ।

## A race's corrected sheet

race-sheet-preview = इस शीट से **{ $event }** के टास्क ऐसे बदलेंगे: नए { $added }, बदले हुए { $changed }, हटाए गए { $removed }।
race-sheet-no-changes = इस शीट से **{ $event }** का कोई टास्क नहीं बदलता।
race-sheet-task-added = खाना { $square }: टास्क “{ $task }” जुड़ेगा।
race-sheet-task-added-count = खाना { $square }: टास्क “{ $task }” जुड़ेगा, जिसमें { $needs } चाहिए।
race-sheet-task-removed = खाना { $square }: टास्क “{ $task }” हटेगा।
race-sheet-task-changed = खाना { $square }: टास्क “{ $task }” बदलेगा।
race-sheet-task-no-reward = अब इसका कोई इनाम नहीं है।
race-sheet-pooled =
    { $how ->
        [added] टास्क “{ $task }” पूल में जुड़ेगा।
        [removed] टास्क “{ $task }” अपने पूल से हटेगा।
       *[changed] टास्क “{ $task }” अपने पूल में बदलेगा।
    }
race-sheet-pooled-renamed = पूल में “{ $task }” अब “{ $title }” होगा। इसके लिए जो किया गया, वह गिना जाता रहेगा।
race-sheet-task-points =
    { $sentence ->
       *[first] खाना { $square }: “{ $task }” के पॉइंट अब { $points } होंगे।
        [further] इसके पॉइंट अब { $points } होंगे।
    }
race-sheet-task-renamed = खाना { $square }: “{ $task }” का नाम “{ $title }” हो जाएगा।
race-sheet-task-count =
    { $sentence ->
        [first] खाना { $square }: “{ $task }” में { $needed } की जगह { $needs } चाहिए।
       *[further] इसमें { $needed } की जगह { $needs } चाहिए।
    }
race-sheet-task-new-text =
    { $sentence ->
        [first] खाना { $square }: “{ $task }” को नया टेक्स्ट मिलेगा।
       *[further] इसे नया टेक्स्ट मिलेगा।
    }
race-sheet-task-no-text =
    { $sentence ->
        [first] खाना { $square }: “{ $task }” का टेक्स्ट हटेगा।
       *[further] इसका टेक्स्ट हटेगा।
    }
race-sheet-task-new-picture =
    { $sentence ->
        [first] खाना { $square }: “{ $task }” को नई तस्वीर मिलेगी।
       *[further] इसे नई तस्वीर मिलेगी।
    }
race-sheet-task-no-picture =
    { $sentence ->
        [first] खाना { $square }: “{ $task }” की तस्वीर हटेगी।
       *[further] इसकी तस्वीर हटेगी।
    }
race-sheet-see-file = पूरी लिस्ट नीचे की फ़ाइल में है।
race-sheet-effects = **इसे इंपोर्ट करने पर:**
race-sheet-renewed = कुछ इंपोर्ट नहीं हुआ, क्योंकि आपके प्रीव्यू के बाद रेस आगे बढ़ चुकी है। अब शीट से यह होगा।
race-sheet-board-differs = **बोर्ड भी अलग है।** रेस शुरू होने तक वह बदल सकता है।
race-sheet-board-fixed = **बोर्ड के बदलाव छोड़ दिए हैं,** क्योंकि रेस शुरू होने के बाद वह रिकॉर्ड का हिस्सा है।
race-sheet-size = शीट में { $sheet } खाने हैं, और रेस में { $race }।
race-sheet-only-sheet = सिर्फ़ शीट में: { $squares }।
race-sheet-only-race = सिर्फ़ रेस में: { $squares }।
race-sheet-ladder = सीढ़ी { $from }→{ $to }
race-sheet-snake = साँप { $from }→{ $to }
race-sheet-teleport = टेलीपोर्ट { $from }→{ $to }
race-sheet-spring = { $square } पर स्प्रिंग
race-sheet-freeze = { $square } पर फ़्रीज़
race-sheet-stop = { $square } पर पड़ाव
race-sheet-gift = { $square } पर उपहार
race-sheet-notes = खानों के नोट अलग हैं।
race-sheet-art = आर्टवर्क अलग है।
race-sheet-paths = दोराहे अलग हैं।
race-sheet-beyond = { $squares } के टास्क छोड़ दिए हैं।
race-sheet-beyond-if-alone = सिर्फ़ टास्क इंपोर्ट करने पर { $squares } के टास्क छूट जाएँगे।
button-race-import-all = टास्क और बोर्ड इंपोर्ट करें
button-race-import-tasks-alone = सिर्फ़ टास्क इंपोर्ट करें
button-race-import-tasks = टास्क इंपोर्ट करें
race-sheet-imported = { $channel } की रेस के टास्क अपडेट हो गए: नए { $added }, बदले हुए { $changed }, हटाए गए { $removed }।
race-sheet-imported-with-board = { $channel } की रेस में अब शीट वाला बोर्ड है, और टास्क अपडेट हो गए: नए { $added }, बदले हुए { $changed }, हटाए गए { $removed }।
race-sheet-replaced = वे टास्क पहले जैसे थे, वह फ़ाइल में है।

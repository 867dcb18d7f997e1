stock:
  factions:
    The Crown Survey:
      text: Thirty clerks with measuring chains and an armed escort, under Commissioner {woman#1}. What they write down can be taxed, and what they omit belongs to the king.
      goal: To enter every acre, hearth and pig of the march in one book.
      feud: The Survey has listed everything held by {rival} as vacant land.
      clock:
        - Numbered stakes appear in every field.
        - Tax demands arrive, with soldiers to explain them.
        - All unlisted land is sold to strangers, occupants included.
      hook: They pay 25 silver for each hex truly mapped, having lost three teams.
      seat:
        The Chain House:
          kind: keep
          text: A square new blockhouse, exactly aligned to north.
          hidden: Twenty [[soldier|soldiers]] guard the map room. A look at any one sheet costs 10 silver, and shows a hex's terrain and paths.
          secret: Whatever is inked on the master map slowly comes true. {woman#1} has straightened one stream as an experiment, and is now looking thoughtfully at the mountains. A clerk who blotted a hamlet has been sent away to rest.
          rumour: They drew my uncle's lane wrong at {here}, and now it goes where they drew it.
          rooms:
            - name: Front Office
              entrance: yes
              has: [table, benches]
              exits: [{to: Map Room, kind: door}, {to: Rest Room, kind: door}]
              text: A clerk buys surveys and sells looks. In the queue is a woman who has been trying for a month to report that her village is missing. He cannot find it on the map, so there is no form.
            - name: Map Room
              size: large
              shape: square
              has: [table, books]
              exits: [{to: Master Map, kind: locked}]
              text: Six clerks copy sheets, watched by soldiers. Anyone with a neat hand is hired on the spot, and can be alone here at dinner time. The Commissioner's key hangs from her ruler.
            - name: Master Map
              shape: square
              has: [table]
              text: It covers a table twenty feet long. A change takes a week to come true. The blot can be lifted with a razor and <<hard agility>>, which brings back forty people; a slip makes a ravine. The ink, enough for three lines, is worth 600 silver.
            - name: Rest Room
              size: small
              has: [beds]
              text: The clerk who made the blot lies facing the wall. He can hear them, under the ink. He has made a copy of the key out of a spoon, and has not had the courage.
      holdings:
        - to: lived-in
          text: A chainman of [[The Crown Survey]] boards here, counting the spoons for {seat}, {way}.
        - to: wild
          text: "[[The Crown Survey]] has set a brass marker here. Moving it would spoil a year's sums at {seat}."
        - to: ruin
          text: This place is entered at {seat} as a thriving manor, and someone in [[The Crown Survey]] draws its repair money.
        - to: settlement
          text: Half the pigs here are kept in bedrooms, until the assessor of [[The Crown Survey]] goes back to {seat}.

    The Red Hand of Elvel:
      text: Hill clans and their cattle-lifting cousins, sworn to {man#1}, who descends from the last native prince. So do most of them, which causes friction.
      goal: To crown a prince of their own and send the king's officers home barefoot.
      feud: A foster son of the Red Hand died in the keeping of {rival}, and no blood price came.
      clock:
        - Crown cattle vanish by the herd.
        - A burning arrow goes round, and the farms empty of young men.
        - Six hundred spears close every road.
      hook: They want neutral outsiders to carry a hostage safely between two cousins.
      seat:
        Llys Elvel:
          kind: castle
          text: A long timber hall inside three grassy ramparts. The cattle carry eleven brands.
          hidden: Any guest is fed for three days unquestioned, among thirty [[hunter|hunters]] and a harper. A flat stone by the hearth is said to shout under the rightful prince.
          secret: "{man#1}, a [[knight]], has tried it privately, and it said nothing. It did shout once, at night, when the girl who scrubs the floor sat down. He has not decided between a marriage and an accident. His foster brother has decided for him, and has loosened the well cover. The girl, {her name}, knows nothing, and would like to keep bees. Getting her to sit on the stone before the whole hall would make her safe, and a queen; she would give her helpers a valley."
          rumour: Someone bellowed at {here} one midnight, loud enough to crack the plates, and nobody owns to it.
      holdings:
        - to: lived-in
          text: Any rider of [[The Red Hand of Elvel]] can get a fresh pony here, and be at {seat} before the pursuit.
        - to: underground
          text: Two hundred spearheads lie greased here until [[The Red Hand of Elvel]] sends word from {seat}, {way}.
        - to: wild
          text: "[[The Red Hand of Elvel]] rests stolen herds here on the way to {seat}, watched by two boys."
        - to: holy
          text: Recruits to [[The Red Hand of Elvel]] swear here at new moon, then walk barefoot to {seat}.

    The Court of Thorns:
      text: The fair folk of the march, under a Lady who has no name that she will lend. They keep every promise, and resent every plough.
      goal: To have back all the land that was forest when the Lady was young.
      feud: The Court gave {rival} a gift seven years ago, and was thanked, which is unforgivable.
      clock:
        - Briars cross the lanes overnight.
        - Outlying farms wake up inside a wood.
        - The roads lead only to the Lady's door.
      hook: They need mortal hands to pull up some iron, and pay in luck.
      seat:
        The Blackthorn Hall:
          kind: grove
          text: A ring of blackthorn in full flower, forty feet high. Fiddles are playing inside it.
          hidden: A [[fair knight]] and 2d6 [[thornling|thornlings]] admit anyone who leaves iron at the gap. An hour within is a day outside. The Lady grants one request for one memory, of her choosing.
          secret: "She has an arrowhead of iron under her ribs, and it is killing her slowly. Her people cannot touch it. Asking for help would put her in debt. The arrowhead must be taken without her asking: by a theft during a dance (<<hard thievery>>), or as the forfeit in a game, followed by <<medicine>>. Her knight kills anyone who fumbles. Cured, she cannot thank the party, but leaves one parish of their choice alone for ever."
          rumour: The Lady at {here} has sat out the last three dances.
      holdings:
        - to: wild
          text: This is a gate of [[The Court of Thorns]]. Walk round it backwards at dusk, and you are at {seat}.
        - to: lived-in
          text: The cat here is an officer of [[The Court of Thorns]], and reports weekly to {seat}, {way}.
        - to: ruin
          text: "[[The Court of Thorns]] has sown briars here from {seat}. They grow a yard a night."
        - to: settlement
          text: Three children here were left by [[The Court of Thorns]]. Their originals wait at table at {seat}.

    The Relic Wardens:
      text: Grey-gowned monks with crowbars, led by Prior {man#1}. They hold that the march's many small saints would be safer, and work harder, under one roof.
      goal: To gather every relic in the march into their own church.
      feud: The Wardens have traced a saint's jawbone to {rival}, and have been refused it at sword point.
      clock:
        - Wayside shrines are found empty, with receipts.
        - Holy wells fail, and old ghosts get up.
        - Three hundred saints, shut in together, lose their tempers.
      hook: They offer 100 silver a bone, and absolution for how it was got.
      seat:
        All Hallows Priory:
          kind: temple
          text: A half-built church, already crowded with cupboards. A low muttering comes from them.
          hidden: Ninety relics are shelved by complaint. For 50 silver a pilgrim is led to the right one, which heals <<a wound>> or a sickness. Twelve [[soldier|soldiers]] keep order.
          secret: "The saints are homesick, and their miracles are getting spiteful: a man cured of deafness now hears everything. Any relic carried out of the door gives its bearer <<luck>> each day until it is home."
          rumour: My aunt took her bad leg to {here}, and now it will not stop dancing.
          rooms:
            - name: Porch
              entrance: yes
              has: [crates, cart]
              exits: [{to: Nave, kind: door}]
              text: A monk with scales buys bones, and can tell a pig's. The pilgrims going out look worse than those going in. One, cured of a stoop, can no longer sit down, and offers 40 silver to have it undone.
            - name: Nave
              size: large
              shape: cross
              has: [altar, pillars, chest]
              exits: [{to: Prior's Cell, kind: door}, {to: Punishment Crypt, kind: stairs}]
              text: The cupboards mutter in ninety accents. Each saint whispers the name of a home to anyone who leans close. The soldiers search all who leave, but not their mouths.
            - name: Prior's Cell
              size: small
              has: [books, table]
              text: The prior has boils in the shape of rude words, and calls them a trial of faith. He has the list of where each relic came from. Three proofs of harm would persuade him to lend them back.
            - name: Punishment Crypt
              size: small
              has: [cages]
              text: Saint Ebba, a kneecap, is kept in a lead box for striking a canon blind. She is organising the others. Whoever carries her home may call down one thunderbolt (<<severe damage>>). Her reliquary is worth 300 silver.
      holdings:
        - to: holy
          text: "[[The Relic Wardens]] have been measuring here, and a cart is ordered from {seat}."
        - to: lived-in
          text: A knucklebone is hidden in the salt here, and [[The Relic Wardens]] have a spy from {seat} in the kitchen.
        - to: underground
          text: Two of [[The Relic Wardens]] are sorting bones here, and sending anything likely to {seat}, {way}.
        - to: settlement
          text: "[[The Relic Wardens]] took the local saint to {seat}, and no bread has risen here since."

    The Grey Pack:
      text: Outlaws and younger sons who took the wolf's bite on purpose. They follow {woman#1}, who was left in the snow as a child and came back.
      goal: To empty the march of farms, and run it from end to end.
      feud: The Pack has found its leader's cubs nailed to a gate, and the scent led to {rival}.
      clock:
        - Flocks are slaughtered and left uneaten.
        - The bitten are sent home to their villages to wait for the moon.
        - A town's gate is opened from inside, and a hundred wolves go in.
      hook: They want a silversmith's stock sunk in a bog, and offer safe passage for life.
      seat:
        The Gnawed Hall:
          kind: lair
          known_as: {kind: ruin}
          text: A roofless hunting lodge. Clothes hang on pegs along its outer wall, in all sizes.
          hidden: Twelve [[wolf|wolves]] and three [[werewolf|werewolves]] sleep here by day. The cellar is heaped with all the silver that they have taken out of reach of smiths, 1,800 in coin and plate.
          secret: "{woman#1} is growing old, and has not been able to change back since winter. Her son speaks for her, and alters what she says. Whoever beats her alone and unarmed leads the Pack."
          rumour: Every silver spoon stolen in ten years has gone to {here}, and the thieves will not touch it barehanded.
          style: building
          rooms:
            - name: Peg Wall
              entrance: yes
              shape: long
              has: [benches]
              exits: [Hall]
              text: A boy who has not yet been bitten minds the clothes, and asks visitors to leave their silver in a bucket. A werewolf whose clothes are taken cannot turn back, and will bargain for them.
            - name: Hall
              size: large
              has: [bones, fire]
              exits: [Mother's Den, {to: Cellar, kind: stairs}]
              text: The pack sleeps in a heap. The son receives callers in a dressing gown, and translates his mother's growls as demands for blood. She lays back her ears at each sentence.
            - name: Mother's Den
              size: small
              has: [nest]
              text: "A grey wolf lies on a child's blanket. Alone, she scratches letters in the dirt: she wants peace, and the high ground. She would throw a fight to anyone who promised that."
            - name: Cellar
              has: [chest, rubble]
              text: Spoons, cups and coins lie where they were tipped down the steps. No werewolf will set foot here, so it is perfectly safe, and has one way out. A captive silversmith has been quietly making arrowheads, and has nine.
      holdings:
        - to: lived-in
          text: A servant here was bitten by [[The Grey Pack]], and must unbar the door at full moon or answer for it at {seat}.
        - to: wild
          text: "[[The Grey Pack]] leaves clothes and knives hidden here. A howl from this spot is heard at {seat}, {way}."
        - to: ruin
          text: Two new-bitten recruits of [[The Grey Pack]] are chained here until they are fit for {seat}. One has changed his mind.
        - to: settlement
          text: A trapper here buys up wolfsbane and burns it, for [[The Grey Pack]] has his daughter at {seat}.

    The Unpaid Company:
      text: Three hundred mercenaries, hired for a war that was called off. Captain {man#1} is collecting their wages from the countryside, and gives receipts.
      goal: To be paid 40,000 silver, or else to have a county.
      feud: The Company was hired by {rival} last spring, and paid in gilded lead.
      clock:
        - Each village is sent a bill.
        - A town is seized as security.
        - The captain names himself earl, and the Crown sends a worse company.
      hook: They want a Crown treasurer brought to dinner, unhurt.
      seat:
        Arrears:
          kind: camp
          text: Tents that have grown chimneys, behind a ditch planted with beans. A huge number is painted on a sail over the gate.
          hidden: Sixty [[soldier|soldiers]] are here at any time, with a good surgeon. Plunder is sold on Saturdays, with first refusal to its owners.
          secret: The Crown paid in full two years ago. {man#1}, a [[knight]], lost it all in one night at cards, and must now keep the grievance going. The receipt is in his boot. He cannot refuse a game, and will stake anything but the boots. His surgeon suspects, and offers 200 silver for a look inside them. Exposed, he is hanged and the Company breaks into six gangs; blackmailed, he marches it wherever he is told.
          rumour: The captain at {here} sleeps in his boots, and goes white if you cut a pack of cards.
      holdings:
        - to: lived-in
          text: Four men of [[The Unpaid Company]] are billeted here. One has married, and dreads recall to {seat}.
        - to: ruin
          text: "[[The Unpaid Company]] keeps a lookout here, who signals by mirror towards {seat}, {way}."
        - to: settlement
          text: This place pays [[The Unpaid Company]] 50 silver a month, and needs someone to tell {seat} that it has only 30.
        - to: underground
          text: A deserter from [[The Unpaid Company]] hides here. He dealt the cards one night at {seat}.

    The Old Household:
      text: Living families who still serve the barrow kings, as cupbearers, grooms and ploughmen. Their Steward, {woman#1}, says that the dead make quiet landlords.
      goal: To wake the High King Brannoc by returning all that was stolen from his grave.
      feud: The Household has seen the High King's cup on the table of {rival}.
      clock:
        - Dealers in grave goods are found buried to the neck.
        - Lesser kings ride out to summon their tenants.
        - Brannoc wakes, and asks for nine hundred years' rent.
      hook: They buy grave bronze at double its price, and ask who sold it.
      seat:
        Brannoc's Howe:
          kind: tomb
          text: A mound as big as a church, its turf mown in stripes. The doorstep has been freshly scrubbed.
          hidden: Twelve [[cultist|cultists]] serve dinner nightly to a [[barrow king]] who sleeps upright. Pale shapes on the wall show where a cup, a comb and a sword once hung. What remains is worth 2,000 silver.
          secret: "{woman#1} has the comb herself. She enjoys ruling in his name, and intends the search to go on for ever."
          rumour: They cook a whole ox at {here} every week, and the poor may have it cold.
          style: barrow
          rooms:
            - name: Doorstep
              entrance: yes
              size: small
              has: [benches]
              exits: [{to: Dining Hall, kind: door}]
              text: A hereditary porter asks each visitor's rank, and seats them accordingly. The poor queue here for cold ox. Anyone carrying grave bronze is paid double for it, and then asked to wait.
            - name: Dining Hall
              size: large
              shape: apse
              has: [throne, table, fire]
              exits: [{to: Kitchen, kind: door}, {to: Steward's Room, kind: door}]
              text: The High King sleeps at the head of the table, among his gold. The Steward interprets his breathing. Guests may petition, and she grants what suits her.
              secret: For each treasure restored he opens one eye. With two back he can hear, and would be interested in her accounts.
            - name: Kitchen
              entrance: yes
              has: [fire, vats, table]
              text: The cook's family has basted for thirty generations, and would like to know whether it is ever going to end. She has noticed that the Steward's hair has lately become wonderfully thick, and would let someone into her room.
            - name: Steward's Room
              size: small
              has: [beds, books, chest]
              text: A feather bed, and a rent roll on which she has marked the farms that she will keep. An [[adder]] lives in the wig box, as a sloughed skin warns.
              hidden: Under it are the comb, worth 400 silver, and {treasure}.
      holdings:
        - to: underground
          text: "[[The Old Household]] sweeps here monthly, and reports anything missing to {seat}, {way}."
        - to: lived-in
          text: The eldest here is hereditary bootmaker to [[The Old Household]], and takes a pair to {seat} each year.
        - to: holy
          text: "[[The Old Household]] has buried a bronze herald here, who will stand and shout when {seat} wakes."
        - to: settlement
          text: A pawnbroker here tells [[The Old Household]] who brings in old gold, and they are taken to {seat}.

    The Goodwives:
      text: Midwives, herb women and layers-out, who know where everyone came from. They have no leader, and Mother {woman#1} would be sharp with anyone who said so.
      goal: To put a child whom they delivered, and have trained, into every seat of power.
      feud: A Goodwife was ducked until she drowned, on the word of {rival}.
      clock:
        - Several surprising marriages are announced.
        - Their enemies' milk sours, and heirs fall sick.
        - The march passes to a girl of nine with a great many aunts.
      hook: They need a baby carried across the map, and no questions.
      seat:
        The Wash House:
          kind: house
          text: Sheets billow on half an acre of lines. Women with red forearms stop talking as you come between them.
          hidden: Three [[hedge witch|hedge witches]] sell cures at 15 silver and advice for nothing. The loft holds a knotted cord for every birth in sixty years, showing the true father.
          secret: Five of the march's lords were swapped in the cradle for healthier or brighter babies. {woman#1} regrets one of them, and is thinking of swapping him back at forty. She offers 250 silver to have a cord stolen back from that lord, who has found out and is sending six [[soldier|soldiers]] to burn the loft. They arrive on washing day. The rightful man is a contented ditcher, and has not been asked.
          rumour: The women at {here} can tell you whose son you are, if you are sure you want that.
      holdings:
        - to: settlement
          text: The midwife here belongs to [[The Goodwives]], and what she hears goes to {seat} with the laundry.
        - to: wild
          text: "[[The Goodwives]] grow their more serious herbs here, well away from {seat}."
        - to: lived-in
          text: The drudge here was born to a title. [[The Goodwives]] have the proof at {seat}, {way}.
        - to: holy
          text: Unwanted babies left here are at {seat} by morning, for [[The Goodwives]] look in nightly.

    The Hempen Parliament:
      text: Outlaws, runaway serfs and a few disbarred lawyers, who vote on everything. Their Speaker, {man#1}, was hanged once and talks in a whisper.
      goal: To burn every manor roll that says who belongs to whom.
      feud: The Parliament lost six members to the rope on evidence from {rival}, and has voted for blood.
      clock:
        - Stewards are robbed of papers, and left their purses.
        - Whole villages refuse the harvest.
        - Manors burn, and the moderates are hanged first.
      hook: They want someone respectable-looking to get into a muniment room.
      seat:
        The Lower House:
          kind: cave
          text: From a roped-off cave comes a roar of "Order!"
          hidden: Fifty [[bandit|bandits]] sit on facing ledges. Captives may speak against their own robbery, and a <<hard persuasion test>> carries the motion. The common chest holds 800 silver.
          secret: "{man#1} was cut down on condition that he inform, and has done so for six years. He has come to believe in the cause, and now sends only lies. His handler is coming to see for herself."
          rumour: I was robbed by the folk from {here}, but only by thirty votes to nineteen.
          rooms:
            - name: Lobby
              entrance: yes
              has: [crates]
              exits: [Chamber]
              text: The Serjeant-at-Arms takes weapons and purses, and gives a numbered ticket. Members loiter here, and sell their votes at 5 silver each; every five bought give <<small bonus>> in the debate.
            - name: Chamber
              size: large
              has: [benches, throne]
              exits: [Speaker's Closet, Committee Room]
              text: Today's business is whether to hang a captured steward, and the House is evenly split. Visitors may speak. Anyone who crosses the two chalk lines with a fist raised is sat on by both sides.
            - name: Speaker's Closet
              size: small
              has: [table, books]
              text: He is burning letters. His handler comes tomorrow, dressed as a pedlar, and he offers {treasure} to have her turned back or convinced.
              hidden: One letter has slipped behind the table, and would hang him twice.
            - name: Committee Room
              entrance: yes
              has: [chest, cages]
              text: The common chest has three locks, and their keys are held by three members who do not speak. The steward sits in a cage beside it, taking the minutes. He has noticed that the bottom is rotten, and a draught from behind the sacks.
      holdings:
        - to: lived-in
          text: The servants here have secretly elected a member to [[The Hempen Parliament]], who slips off to {seat} on Sundays.
        - to: wild
          text: Petitions to [[The Hempen Parliament]] are left under a stone here, and reach {seat} in two days.
        - to: ruin
          text: "[[The Hempen Parliament]] keeps a kidnapped steward here while {seat}, {way}, debates what to do with him."
        - to: settlement
          text: The lock-up here has a loose wall, maintained by [[The Hempen Parliament]] out of funds from {seat}.

    The Deep Adventurers:
      text: A chartered mining company with shareholders far away. Its agent, {woman#1}, has pumps, a tame sorcerer and orders to show a profit by spring.
      goal: To drive one great tunnel under the march, to a mother lode of silver.
      feud: The tunnel must pass under ground held by {rival}, who will not sell.
      clock:
        - Wells run dry along a straight line.
        - Knockers pour out of the ground, homeless and angry.
        - The miners reach the silver, and it is a scale.
      hook: They pay 20 silver a day to those who walk ahead of the diggers.
      seat:
        The Grand Adit:
          kind: mine
          text: A brick arch, two wagons wide. Warm orange water runs out.
          hidden: Eighty miners and a [[sorcerer]] work three shifts. Tools, lamps and shares are on sale. The samples in the office are pure silver, thin, curved and all the same shape.
          secret: They come from a sleeping [[lindworm]] of unheard-of size. The sorcerer has timed the tremors at four to the hour and knows breathing when he hears it. He has sold his shares.
          lie: They have struck solid silver at {here}, with nothing to guard it but rock, and diggers keep a tenth.
          rooms:
            - name: Office
              entrance: yes
              has: [table, chest]
              exits: [Pump Hall]
              text: The agent sells shares at 10 silver, and pays 20 a day for walking ahead. She will add 200 for a report that says all is well. The strongbox holds six of the samples, worth 80 each.
            - name: Pump Hall
              size: large
              has: [machine, stream, rails]
              exits: [Face, Old Working]
              text: The sorcerer sits on his packed trunk, with a watch. For a seat on a fast horse he explains. If the pumps were stopped, the workings would flood in a day and cool the sleeper for a century; the miners would need warning, and would resist.
            - name: Face
              shape: long
              has: [rails, cart, crystals]
              text: The end wall is silver, in overlapping plates, and swells every quarter of an hour. One can be eased off with <<thievery>>; a failure brings a twitch, and <<damage>> from the roof. The foreman is drilling a hole for a very large wedge.
            - name: Old Working
              size: small
              has: [rubble, nest]
              text: Thirty [[knocker|knockers]] are tiptoeing out with their furniture, in felt slippers. They know a lullaby that buys a month, and teach it to anyone who gets the hammering stopped for one day.
      holdings:
        - to: underground
          text: "[[The Deep Adventurers]] have broken in here from below. Their crawlway runs to {seat}, {way}."
        - to: lived-in
          text: The well here failed when [[The Deep Adventurers]] began pumping, and {seat} does not answer letters.
        - to: wild
          text: An air shaft of [[The Deep Adventurers]] opens here. Talk from {seat} comes up it clearly.
        - to: settlement
          text: Everyone here has bought shares in [[The Deep Adventurers]], and will hear no ill of {seat}.

    The Ashen Brothers:
      text: Barefoot knights who have seen the dead walk and the fair folk ride, and have sworn to end both. Their Marshal, {man#1}, burned his own house with a changeling in it.
      goal: To put fire and iron to every barrow, well and thorn in the march.
      feud: The Brothers have named {rival} as unclean, and hanged the envoy who came to deny it.
      clock:
        - Holy thorns are felled, and wise women go into hiding.
        - A village is burnt for leaving out milk.
        - The barrows are broken open, and all that they held walks out at once.
      hook: They pay 200 silver to whoever guides them to a thing that should not live.
      seat:
        The Cinder Keep:
          kind: keep
          text: A black tower in a ring of burnt ground. A fire roars on its roof, day and night.
          hidden: Six [[knight|knights]] and twenty [[cultist|cultists]] test each guest with a cold iron nail. The vault holds what would not burn, including a cloak of shadow and a harp that wakes the dead.
          secret: The child whom {man#1} burned was his own. The changeling was the other twin, whom he has raised as his squire, and who is beginning to flinch from the nail.
          rumour: Whatever the knights at {here} cannot burn goes into their cellar, and there is a king's ransom in it.
          rooms:
            - name: Gate
              entrance: yes
              size: small
              has: [brazier]
              exits: [{to: Chapter Hall, kind: door}]
              text: Each guest must hold the nail for a count of ten. Charms, potions and odd birthmarks are put on the fire or asked about. The squire who carries the nail wears thick gloves.
            - name: Chapter Hall
              size: large
              has: [table, altar, fire]
              exits: [{to: Fire Roof, kind: stairs}, {to: Vault, kind: locked}]
              text: The Marshal eats standing, and has the vault key on a wire through his wrist. He pays for information, and acts on it the same day. He speaks gently to nobody but his squire.
            - name: Fire Roof
              shape: round
              has: [fire, cages]
              text: A herb wife waits in a cage for Sunday. The squire brings her water, and asks what is wrong with him. He is to be knighted that day, barehanded, with an iron sword, and would open any door to be got away first.
            - name: Vault
              size: small
              has: [chest, bones]
              text: The cloak gives <<stealth bonus>>, and the harp raises 1d6 [[skeleton|skeletons]] who obey nobody. It sounds at any jolt. With them are {treasure}, and a small box of ashes.
              hidden: The ashes include a milk tooth, and an iron nail that the child was holding, unharmed.
      holdings:
        - to: holy
          text: "[[The Ashen Brothers]] have judged this place heathen, and pitch is on its way from {seat}, {way}."
        - to: lived-in
          text: Someone here keeps a list of the neighbours' charms for [[The Ashen Brothers]], and means to take it to {seat}.
        - to: underground
          text: A knight of [[The Ashen Brothers]] lies here with a broken back. He begs that his sword be carried to {seat}.
        - to: settlement
          text: A herb wife is hidden in a loft here. [[The Ashen Brothers]] offer 100 silver for her at {seat}.

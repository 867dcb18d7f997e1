stock:
  threads:
    The Stolen Spring:
      text: Spring has not come to [[Frostacre]], because the cuckoo that brings it is in a cage at [[The Orangery]], where a lord keeps his sick daughter in perpetual May. The cold is spreading. The bird catcher, hiding at [[Limetwig]], knows of another way to keep the girl alive.
      hook: A farmer from [[Frostacre]] is selling icicles in the market, out of season. She offers her best cow to anyone who can find out where her spring has got to.
      places:
        Frostacre:
          kind: farm
          text: Snow lies on one farm, up to a line as sharp as a hedge. Thin cattle stand looking across it.
          hidden: "{woman#1} is burning her furniture. The cuckoo always calls first from her gatepost, and the thaw follows. This year the post has birdlime on it, and a twig tagged for [[Limetwig]]."
          secret: The edge moves out a hundred yards a day. At the centre, 2d4 white [[wolf|wolves]] have begun to form out of the drifts each night. Tonight they come for the cattle. Fire melts them, and {woman#1} has one night's fuel. If the herd is saved or driven over the line (<<survival>>), she lends her sledge and her son, who saw the bird catcher's face.
          rumour: It is still February at {here}.
        Limetwig:
          kind: house
          text: A hut hung with empty wicker cages. Every bird within earshot is screaming abuse at it.
          hidden: "{man#1}, bird catcher, cannot go out for the [[crow swarm]] on his roof. Escorted, he will admit to selling the cuckoo to [[The Orangery]] for 200 silver."
          secret: He knows that a cuckoo's egg, carried in the armpit, gives one person a private spring for life. She will lay only when free, and only in a stranger's nest. A hat would do. The crows mob anyone who shelters the bird catcher. They would accept his nets burnt and his cages opened, but he has one linnet hidden in his shirt that he loves. Until it is freed, they follow and give away every ambush.
          rumour: The birds have laid siege to a man at {here}.
        The Orangery:
          kind: keep
          text: A small castle smothered in blossom. The bees look exhausted.
          hidden: Eight [[soldier|soldiers]], all sneezing, guard a glazed room where a girl of ten reads beside a caged cuckoo. Her father, a [[knight]], is hospitable until the bird is mentioned.
          secret: Doctors said that she would not see the summer, so he has seen to it that there is none. She has heard about [[Frostacre]] from a maid, and has stolen the key, but cannot reach the hook.
          rumour: They have had apple blossom at {here} for five months together.
          rooms:
            - name: Gate
              entrance: yes
              has: [roots]
              exits: [{to: Hall, kind: door}]
              text: Two soldiers with streaming eyes admit anyone who claims to be a doctor, or to have a new book. They are sick of May, and a cure for hay fever would buy them both.
            - name: Hall
              size: large
              has: [table, fire]
              exits: [{to: Glazed Room, kind: locked}]
              text: The father gives dinner, and talks brightly about next year. He has not slept in a bed for months. He listens to anyone who speaks of his daughter before they speak of the bird.
              secret: He gives {treasure} for any real hope.
            - name: Glazed Room
              entrance: yes
              shape: octagon
              has: [cages, pool, roots]
              text: The cage hangs twelve feet up, among oranges. A pane in the roof is loose. The girl asks visitors, calmly, how many cows have died. Once the bird is out she has three days, unless something else is found.

    The King's Third Burial:
      text: King Cynan was cut in three so that he would stay dead. Robbers have opened [[The Head's House]], and the head has talked them into collecting the rest. [[The head's bearers]] have the sword arm from [[Armstead]], and only [[Long Cynan]] remains. Whole, he will want his kingdom.
      hook: A grave robber staggers in with white hair and a gold ring. He says that his friends found something at [[The Head's House]], and now they do whatever it says.
      places:
        The Head's House:
          kind: tomb
          known_as: Haycock Howe
          text: A round mound, hardly bigger than a haycock, with a fresh hole in its side.
          hidden: The chamber holds a stone cushion and 150 silver in dropped rings. Carvings show a king in three pieces, with a road to [[Armstead]] and another to [[Long Cynan]].
          secret: The last carving is under soot. It shows a woman stopping the head's mouth with a honeycomb, which silences it for a year. The robbers' lookout, now a [[ghost]], points at it urgently.
          rumour: Four men went digging at {here}, and five voices were heard leaving.
          style: barrow
          rooms:
            - name: Robbers' Hole
              entrance: yes
              size: small
              has: [rubble]
              exits: [Picture Passage]
              text: Four spades stand neatly in the spoil. The lookout lies beside them, with his own fingers pushed into his ears to the second joint. His ghost cannot speak, and tugs visitors inwards.
            - name: Picture Passage
              shape: long
              has: [pillars]
              exits: [Cushion Chamber]
              text: "The carvings run along both walls. Bees have nested over the last of them, above the soot, and resent scrubbing: one [[wasp swarm]], unless smoked. Their comb is of the very kind shown."
            - name: Cushion Chamber
              shape: round
              has: [altar, bones]
              text: The rings lie where kneeling men pulled them off. An echo of the head's voice still goes round the wall, offering earldoms. Whoever stays to gather them must <<roll easy will>>, or set off after it until slapped.
              hidden: Under the cushion is {small treasure}, and a pair of wax earplugs.
        Armstead:
          kind: farm
          known_as: Splitdoor
          text: A farmhouse with its door split from the inside. The family is sitting in the yard.
          hidden: For thirty generations they kept a bronze-clad arm in the chimney, and it turned the spit. Two nights ago [[The head's bearers]] whistled, and it left.
          secret: The arm is fond of {woman#1}, whom it rocked as a baby, and will not strike her or anyone she stands before. She is willing to come along. Her husband forbids it, and wants 100 silver for the door. The arm has left its bronze sleeve behind, which crawls after it at a walking pace and would serve as a compass. The family will part with that for a day's turning of the spit.
          rumour: The thing that did the cooking at {here} has run off.
        The head's bearers:
          kind: encounter
          known_as: The hatbox bearers
          text: Three hollow-eyed men carry a hatbox on a cushion. Something in a sack is dragging a fourth along.
          wants: Directions to [[Long Cynan]], and more recruits. A rich voice from the box offers earldoms.
          secret: Anyone who listens for a minute must <<roll will>> or serve until dawn. The four [[bandit|bandits]] have not been allowed to sleep since [[The Head's House]], and would bless whoever stole the box. Snatching it takes <<thievery>> by night, with stopped ears, and the arm strangles whoever it catches. Wrong directions cost them two days, if the head believes them (<<hard persuasion>>). It cannot resist being asked about its victories, and talks for an hour.
          rumour: Earldoms are being handed out by {here}, but nobody who takes one comes home.
        Long Cynan:
          kind: tomb
          text: A barrow ninety feet long, with a boulder chained on top. The chain is humming.
          hidden: Eight [[skeleton|skeletons]] sit on the lid of a stone chest, holding it down. They were his enemies, and welcome help. Around them lies plate worth 900 silver.
          secret: If [[The head's bearers]] get in, he rises as a [[barrow king]] and calls up every mound in three hexes. The guards will give the plate to anyone who brings the head gagged.
          lie: The dead at {here} are wicked things, and it would be a holy deed to smash them.
          style: barrow
          rooms:
            - name: Forecourt
              entrance: yes
              has: [statue, rubble]
              exits: [{to: Gallery of Enemies, kind: door}]
              text: The chain runs down through the roof, and tightens with a groan every few minutes. One link is opening. A smith, or <<repair>>, could close it, and give those inside another day.
            - name: Gallery of Enemies
              shape: long
              has: [coffins]
              exits: [Chest Chamber, {to: Queen's Cell, kind: secret}]
              text: Eight empty niches, each carved with what Cynan did to its owner. The passage is one person wide, and a slab is poised over it on a wedge. Knocked out, it does <<severe damage>>, and shuts the way for a day.
            - name: Chest Chamber
              size: large
              shape: apse
              has: [sarcophagus, chest]
              text: The lid bucks like a cart on a bad road. The eight ask for news, and for someone heavy. Two can be spared to fight if the living take their seats (<<strength>> <<each round>>). If the head speaks here, the body answers it.
            - name: Queen's Cell
              optional: yes
              size: small
              has: [bones, vats]
              text: His wife, who did the cutting, sits with the axe across her knees. It has <<large damage bonus>> against him. She lets go of it for any woman, or any man who says please. Beside her is a sealed jar of honeycomb.

    The Sword Under the Hill:
      text: The sword Longnight was buried in [[The Nine Doors]] because it cannot be sheathed until it has killed a king. A delver brought it out, and it used her on her own company at [[Red Camp]]. As [[The sleepless swordswoman]], she is now walking towards the capital, through whoever is in the way.
      hook: A mule comes in with a dead man tied to it, cut through mail and breastbone at one stroke. His kin offer 300 silver to learn what happened at [[Red Camp]].
      places:
        Red Camp:
          kind: camp
          text: Five tents, slit from the outside. The pot is still on its hook, and the crows are too full to fly.
          hidden: Eight dead lie among 240 silver in old coin. A boy hiding under the cart saw his captain do it, weeping. He has her plan of [[The Nine Doors]].
          secret: Those whom the sword kills get up on the third night and follow it. That is tonight. They are eight [[skeleton|skeletons]], and their trail leads to [[The sleepless swordswoman]]. Burning or burying eight takes until dusk, and the boy will not have his father burnt. If they rise, they harm only those who stand in the way, and anyone who walks among them can come close to the captain unnoticed by the sword.
          rumour: The delvers at {here} struck gold, and not one of them has come in to spend it.
        The sleepless swordswoman:
          kind: encounter
          text: A woman is dragged along at a stumbling walk by the black sword in her hand. She shouts at you to keep ten paces off.
          wants: The scabbard from [[The Nine Doors]], or else someone to cut off her arm.
          secret: "{woman#1} fights as a [[knight]] with <<master fighting>>. The sword (<<very heavy weapon>>) takes over whoever next picks it up, unless they pass a <<very hard will test>>. She covers a hex a day. It would be content with any crowned head, living or dead. A farm lies straight ahead, and she begs the party to clear it or turn her. The sword lunges at whoever is nearest, so a runner (<<athletics>>) can lead it round. A pit or a net holds her for a day, and she would sleep. It is fooled by a paper crown, once."
          lie: The finest sword in the world can be had from {here}, who is too tired to lift it.
        The Nine Doors:
          kind: dungeon
          text: A stone passage slopes into the ground. Its first door lies flat, and cold air pours over it.
          hidden: Six doors are broken. The seventh drops a slab (<<heavy damage>>), the eighth is a [[stone sentinel]], and the ninth opens to blood. Beyond sits a [[barrow king]] with the scabbard and 1,100 silver.
          secret: He forged the sword, and has been too afraid to give it his own neck. Shamed, or told of [[Red Camp]], he will walk out by night to meet it. Sheathed, it is safe, and may be drawn once more.
          rumour: The delvers gave up with three doors to go at {here}, and the gold is behind the last.
          rooms:
            - name: Six Broken Doors
              entrance: yes
              shape: long
              has: [rubble, bones]
              exits: [{to: Slab Passage, kind: door}]
              text: The delvers have chalked each door with its trick and who it killed. Between the sixth and seventh is a rack, shaped for a sword, and a dead man who was cut in half from behind.
            - name: Slab Passage
              size: small
              has: [rubble]
              exits: [{to: Eighth Door, kind: door}]
              text: The seventh door has a handsome handle, and a floor before it that is cracked like a plate. Pulled with a rope from ten feet off, it drops its slab harmlessly, to be climbed over.
            - name: Eighth Door
              has: [statue]
              exits: [{to: Forge, kind: locked}]
              text: The door has a face. "What do you bring back?" It stands aside for the sword, for word of it, or for an honest "Nothing", and fights liars. Behind it is a door with a small cup in place of a lock, which needs a spoonful.
            - name: Forge
              size: large
              has: [anvil, throne, chest]
              text: The king sits with a scarf round his neck, and the scabbard on his knees. He asks how many it has killed, and flinches at each. He gives the scabbard to anyone who asks, but the silver only with his life.
              hidden: The sword's twin, spoiled in the tempering, is worth 150 silver.

    The Giant's Wedding:
      text: A giantess at [[Bride's Lap]] is to marry, and her people are gathering a feast by lifting whole barns, as at [[Barnless]]. The groom has cold feet and is lying low at [[The New Hill]]. If he fails to appear, forty guests will go looking for him through every village.
      hook: A cow has come down through the church roof with a ribbon round her neck. Her brand is that of [[Barnless]], where stranger things have been going up.
      places:
        Barnless:
          kind: farm
          text: A farmyard with a clean oblong of bare earth in it. Footprints the size of carts lead away.
          hidden: "{man#1} has lost his barn, his herd and his mother, who was inside. An invitation to [[Bride's Lap]] was left in payment, carved on a millstone."
          secret: The invitation admits the bearer and friends, and no giant will harm anyone rolling it. One set of prints goes off alone, on tiptoe, towards [[The New Hill]]. The millstone takes two to roll, and <<strength>> on any slope. The farmer insists on coming, with a pitchfork and a bill for 300 silver, and will start a war with it unless he is managed.
          rumour: Somebody has stolen the barn at {here}, all in one piece.
        Bride's Lap:
          kind: camp
          text: Tablecloths cover an acre. A woman twenty feet tall is trying on a flowering hawthorn as a wreath.
          hidden: "Five [[hill giant|hill giants]] have come so far. The old woman from [[Barnless]] has taken charge of the catering, and refuses to be rescued. Guests each get a favour: a gold ring, belt-sized, worth 400 silver."
          secret: The wedding is in four days. The bride knows that he has bolted, and would take him back if he only said why. Her brothers want to start the search tonight, by lifting roofs. They can be delayed a day at a time by a contest, a riddle or a long toast. Anyone without an invitation is put with the food.
          rumour: Giants are gathering at {here} for a wedding, and every guest gets a gold ring.
        The New Hill:
          kind: landmark
          known_as: Wilting Knap
          text: A turfy hillock with a few wilting bushes on it. It rises and falls slightly.
          hidden: A [[hill giant]] is lying under the sods. He denies it. Pressed, he weeps, and the ground gets boggy.
          secret: He loves his bride, but must dance at [[Bride's Lap]], and has never learned. Teaching him takes a day and three <<performance tests>>. After each failure the teacher must <<roll dodge>>, or suffer <<heavy damage>> from a foot.
          rumour: I have herded there all my life, and {here} was not there last week.

    The Hunt Is Short a Hound:
      text: The Wild Hunt has lost a whelp, and takes a person each night to run in its place. It began at [[Widow's Gap]]. A boy has the pup at [[The Tallow Shed]], and loves it. The Hunt gathers at [[Gwyn's Mounting Block]], and will trade, though only once.
      hook: Each dawn another neighbour is found miles from bed, with bleeding hands and feet and a taste of deer. The first was at [[Widow's Gap]], and has not come back.
      places:
        Widow's Gap:
          kind: house
          known_as: Slipper Gap
          text: A cottage with hoofprints across its roof. A man's slippers wait outside.
          hidden: Her husband {man#1} set a fox trap, and caught something white with red ears. He sold it to a boy from [[The Tallow Shed]]. That night a horn blew, and he went out on all fours.
          secret: He passes at midnight with the pack, bound for [[Gwyn's Mounting Block]]. Pulled down and held until cockcrow, he is cured. He fights as a [[wolf]]. A net or a noose will do it, with <<hard athletics>>, and then three <<strength tests>> through the night. On any failure the horn sounds, and the holder must <<roll will>> or run with him. His wife offers their savings, 70 silver.
          rumour: The man at {here} has gone to the dogs, and I mean that as I say it.
        The Tallow Shed:
          kind: house
          text: A reeking chandlery, hung with candles. Something has chewed the doorstep.
          hidden: The apprentice, aged eight, keeps a white puppy under the vats, where the stink hides it from the Hunt. It can already run a foot above the floor.
          secret: It is the only thing that has ever been glad to see him. He will run away with it if threatened, but would go willingly to [[Gwyn's Mounting Block]] if he could stay with it. His master has found the pup, and has sold it to a showman who comes at dusk with two [[bandit|bandits]]. Once it is out of the stink, the Hunt arrives in ten minutes, and takes whoever is holding it for the thief.
          rumour: The chandler's boy at {here} has been buying more bones than he could eat.
        Gwyn's Mounting Block:
          kind: rock
          text: Three steps cut in a boulder, each as high as a table.
          hidden: At dusk a [[fair knight]] in antlers mounts here, with six [[black dog|black dogs]] and a string of muddy, sleeping people. He gives one boon for the whelp.
          secret: "He has no kennel boy, and would take the lad from [[The Tallow Shed]] for seven happy years. That earns a second boon, enough to free the man from [[Widow's Gap]]. Those who come without the whelp may run for a sleeper: three <<athletics tests>>, with the dogs a field behind. A winner takes one person home. A loser joins the string."
          lie: Blow a horn at {here} at sunset, and you will be given a fine horse.

    The Two Heirs:
      text: The old lord of [[Castle Dolour]] is dying, and his lost son has come home twice. One claimant is installed at his bedside; the other is camped at [[Pretender's Field]] with hired spears. Both are false. The nurse at [[Nan's Thimble]] knows the real one, who would rather stay a swineherd.
      hook: The steward of [[Castle Dolour]] offers 400 silver to strangers, as having no stake in it, to prove which of two young men is the heir before they start a war.
      places:
        Castle Dolour:
          kind: castle
          text: Straw deadens the hooves in the courtyard. Two different banners are half sewn.
          hidden: The blind old lord has a week left. {man#1}, who has the family birthmark, reads to him daily. The steward recalls a nurse, dismissed to [[Nan's Thimble]].
          secret: The birthmark is walnut juice. {man#1} is an actor who came to steal the spoons and has grown to love the old man. An [[assassin]] from [[Pretender's Field]] has just been hired as a cook. The cook means to poison the actor's posset tonight, and the old man always has the first sip. The lord has known for weeks, by the voice, and will say so to anyone who asks him alone. He would like to be read to until the end.
          rumour: The young lord at {here} never goes out in the rain.
        Pretender's Field:
          kind: camp
          known_as: Tentpeg Field
          text: Thirty tents and a half-built battering ram. A young man is practising a gracious wave.
          hidden: "{man#2} has the heir's christening cup and thirty [[soldier|soldiers]], paid in promises. He marches on [[Castle Dolour]] the moment its bell tolls."
          secret: He sincerely believes in his claim. His mother, who runs the camp, bought the cup at [[Nan's Thimble]] and raised him on the story. She will kill to keep him from hearing otherwise. He shows the cup to anyone, and a pawn mark is under its foot (<<notice>>). Those who remark on it are invited to her tent for mushrooms. The soldiers would go home for 5 silver each, or on proof that there will be no acres.
          rumour: They are promising ten acres a man at {here}, payable after the funeral.
        Nan's Thimble:
          kind: house
          text: A cottage among pigsties. A big, calm man is scratching a sow with a stick.
          hidden: "{woman#1} says that the baby died, and shuts the door. The swineherd has the same nose as every portrait at [[Castle Dolour]]."
          secret: She stole him because his father beat the elder boy to death. He knows, and wants none of it. To stop a war he would go once, name an heir of the party's choosing, and be home for feeding time. Two riders from [[Pretender's Field]] come at dusk to burn the cottage, with her in it. He will not fight, but his sows will, as [[boar|boars]]. Saved, she gives up the baby's shawl, which is proof.
          rumour: The pig man at {here} has a very lordly nose.

    The Sweating Cloth:
      text: A fever is spreading with cheap clothes. They are dug from a plague pit at [[God's Acre Over]] by ghouls, who have no use for them, and sold by [[The slop sellers]]. The sick are carried to [[The Sweat Barn]], where the doctor needs one thing from the pit to make a cure.
      hook: Three people who bought fine old coats last market day are now raving. They have been carted to [[The Sweat Barn]], and one of the party has been jostled by a fourth.
      places:
        The Sweat Barn:
          kind: house
          text: A barn with a red cross daubed on it. Steam rises from the thatch.
          hidden: Thirty patients lie in straw, and one dies daily. Visitors must <<roll endurance>> or <<be exhausted>> each dawn. {woman#1}, physician, has noticed that all are unusually well dressed, thanks to [[The slop sellers]].
          secret: A doctor cured this fever eighty years ago, caught something else, and was buried with his notebook at [[God's Acre Over]]. She has it herself now, and has about five days. A crowd is coming tonight to burn the barn. It can be turned by a speech (<<hard persuasion>>), or by pointing out who in it is wearing brocade. She gives a vinegar mask to each helper (<<bonus>> against the fever), and 150 silver for the cure.
          rumour: They are dying in velvet at {here}.
        The slop sellers:
          kind: encounter
          text: A jolly couple push a barrow heaped with old-fashioned finery, a little stained.
          wants: To sell a brocade coat for 3 silver, and reach the next fair by dark.
          secret: Both had the fever as children, and have made no connection with [[The Sweat Barn]]. They leave sausages at [[God's Acre Over]] and find the clothes folded in the morning. Their list of customers would save thirty lives. The barrow is all that they have, and they run with it if accused. They give it up for 40 silver, or after one look inside the barn. A wedding party is coming up the lane now, and wants a dozen coats.
          lie: The coats that {here} sell came from a duke's wardrobe, and have gold sewn in the hems.
        God's Acre Over:
          kind: tomb
          text: A long, sunken plot inside a wall with no gate. Washing is spread on the nettles.
          hidden: Tunnels run among six hundred dead. Seven [[ghoul|ghouls]] are trying to give up carrion for sausages, with lapses. They have sorted out 350 silver in rings.
          secret: The notebook has rotted, but the eldest ate the doctor, and can recite the cure in his voice. She must be brought to [[The Sweat Barn]] in person, past all those helpless people.
          rumour: Somebody does laundry at {here}, and nobody has lived there for eighty years.
          style: cave
          rooms:
            - name: Laundry Yard
              entrance: yes
              size: large
              has: [vats]
              exits: [{to: Sorting Tunnels, kind: shaft}]
              text: A ghoul in a bonnet is pegging out shirts. She backs away from visitors with a hand over her nose, and asks them to stand downwind, as she has been good for nine days. Sausages open any conversation.
            - name: Sorting Tunnels
              has: [bones, crates]
              exits: [Eldest's Parlour, Lapse]
              text: Coats, wigs and rings are laid out in heaps. Handling the cloth calls for <<endurance>>, against the fever. The ghouls have no idea that it does harm, and would burn the lot for a regular order from a butcher.
            - name: Eldest's Parlour
              shape: round
              has: [table, bones]
              text: She has eaten so many that she speaks as a different one each minute. Getting the doctor takes a medical question. She will travel in a closed box, with ten pounds of sausage, and asks to be tied up when she gets there.
            - name: Lapse
              optional: yes
              size: small
              has: [bones, cages]
              text: One of the seven has a live gravedigger hidden here, and is only looking at him. He begs the party not to tell the others, and offers {treasure}.

    The Worm's Nurse:
      text: A lindworm has been raised on stolen milk by a dairymaid at [[Skimmings]], and has outgrown both the well and her. It now lies at [[The Wound Knoll]], eating cattle. The armour that killed its mother rusts at [[Spikecoat Chapel]], but the maid believes that it can be led away.
      hook: Cows for miles around are being found milked dry and badly frightened, and lately not found at all. The farmers have raised 500 silver. The trouble began at [[Skimmings]].
      places:
        Skimmings:
          kind: farm
          text: A dairy farm whose well has burst outward. A yard-wide groove leads away.
          hidden: "{woman#1}, dairymaid, says that she saw nothing. She has a cast skin under her bed, and walks towards [[The Wound Knoll]] every evening with two pails."
          secret: She found it, finger-long, on the tomb at [[Spikecoat Chapel]]. It still comes when she bangs a pail. With a cartload of milk she could lead it five hexes, to wherever the party thinks best. The farmers are on their way with a rope, having found the skin. She will help only those who swear not to hurt it, and runs to warn it otherwise. The milk would cost 60 silver, or a night's persuading of the same farmers.
          rumour: The maid at {here} calls something Buttercup, and it is not a cow.
        The Wound Knoll:
          kind: lair
          text: A steep knoll with three grey terraces round it. The top terrace opens an eye.
          hidden: The [[lindworm]] sleeps until dusk among cattle bones and 300 silver's worth of bells and buckles. It grows a foot a day.
          secret: It is about to lay. If the maid from [[Skimmings]] sees it attacked, she runs in between. If it dies unburnt, nine eggs hatch from the carcass in a month.
          lie: The worm at {here} dies like any adder if you chop it in half.
        Spikecoat Chapel:
          kind: shrine
          text: Over the chapel's one tomb hangs armour set with blades.
          hidden: The suit gives <<heavy armour>>, and deals <<heavy damage>> <<each round>> to anything that coils round it. The knight's [[ghost]] lends it to whoever will hear his story, which takes four hours.
          secret: "He leaves out its price unless asked: the wearer must kill the first living thing to greet him afterwards, or never die in bed. At [[The Wound Knoll]], that will be the dairymaid."
          rumour: The armour that killed the last worm still hangs at {here}.

    The Unrung Curfew:
      text: A bell at [[Curfew Tower]] kept the dead of [[Weeping Furlong]] lying down, until its clapper was stolen. Each night the two armies rise and march a little farther, looking for each other. The clapper is being used at [[Mother Anvil's]], by a smith whose work has become suddenly famous.
      hook: A column of dead spearmen went through the street last night, in step, and asked the way. The old people say that nobody has heard [[Curfew Tower]] for a fortnight.
      places:
        Curfew Tower:
          kind: tower
          text: A bell tower with no church. At sunset an old man hauls the rope, and the bell swings in silence.
          hidden: "{man#1} is stone deaf, and thinks that all is well. The clapper has been unbolted by someone who left a smith's glove, marked for [[Mother Anvil's]]."
          secret: Striking the bell with anything else only tells the dead of [[Weeping Furlong]] where it is. They dislike it, and 3d6 [[skeleton|skeletons]] arrive by midnight with a ram. A helpful neighbour is climbing up with a sledgehammer now. If he is too late to be stopped, the door will hold for an hour, and the stair is one man wide. A cast taken from the bell's wear would let any founder make a new clapper in a week.
          rumour: The old man at {here} still pulls his rope at sunset, but nobody has heard the bell for a fortnight.
        Weeping Furlong:
          kind: battlefield
          text: A field dug in hundreds of man-sized patches. Two trampled trails leave it in opposite directions.
          hidden: By day 400 [[skeleton|skeletons]] lie a foot down, with perhaps 500 silver among them. At dusk they form up and go out to look for the enemy, through whatever is in the way.
          secret: Both captains have forgotten the cause. A herald in proper dress could negotiate a peace, and [[Curfew Tower]] would never be needed again. Each insists on having won.
          rumour: Both armies have got up again at {here}, and their pay is still in their purses.
        Mother Anvil's:
          kind: house
          text: A smithy with a queue outside. Each hammer blow makes the listeners yawn.
          hidden: "{woman#1} forges with an odd, pear-shaped hammer. Her blades cost 200 silver, and any undead thing that they Shake lies down for good."
          secret: She took it from [[Curfew Tower]] to make a knife for her dead husband, who kept coming home. Since the dead began marching from [[Weeping Furlong]], trade has been wonderful. Four customers, all [[soldier|soldiers]], will defend their place in the queue.
          rumour: The smith at {here} sells the only swords that work on dead men, and what luck that she began just now.

    The Seven Years' Rent:
      text: The fair folk owe a tithe of one soul every seven years, and fatten a mortal for it. This time it is a harper, taken from [[Harp Cottage]] and kept happy at [[The Green Door]]. His wife can win him back at [[Miles Cross]], if someone holds off the escort.
      hook: "A woman from [[Harp Cottage]] is hiring people who can keep hold of things. She asks each applicant to pick up a hot coal, and offers all she has: 140 silver."
      places:
        Harp Cottage:
          kind: house
          text: Outside a neat cottage, a woman is wrestling a greased pig.
          hidden: "{woman#1} has been training for six years. Her husband went in at [[The Green Door]], and rides out at the next new moon. She needs to know which horse he will be on."
          secret: She is no longer sure that she wants him, having managed well. But she has seen what waits beyond [[Miles Cross]], and would not leave a dog to it. She tries each helper with the pig (<<athletics>>), and a night's coaching gives <<bonus>> at the cross. A [[goblin]] listens under her window, and reports every plan unless it is caught, or fed a false one.
          rumour: The woman at {here} can throw any man in the county, and will not say why she learned.
        The Green Door:
          kind: cave
          text: A round door in a grassy bank, ajar. It smells of roast apples.
          hidden: Visitors are welcome at the feast, and may leave if they eat nothing (<<nerve>>). {man#1}, harper, is plump, and thinks it is still the same evening. A [[goblin]] groom takes bribes.
          secret: He rides the white horse, third in line. If he is saved at [[Miles Cross]], the tithe falls on one of the fair folk, and they will be looking for a handy substitute.
          lie: You may eat all you like at {here}, so long as you say grace.
          style: built
          choices:
            dainty:
              - a roast apple
              - a spoonful of cream
              - one blackberry
          rooms:
            - name: Porch
              entrance: yes
              size: small
              shape: round
              has: [roots]
              exits: [{to: Feast, kind: door}, Stable]
              text: A [[thornling]] takes cloaks, and any iron. It gives each guest {dainty}, and watches. Pocketing it unseen takes <<thievery>>; refusing is allowed, if done in rhyme.
            - name: Feast
              size: large
              shape: round
              has: [table, fire, throne]
              exits: [{to: Stable, kind: door}, {to: Weighing Room, kind: door}]
              text: The harper has the best chair, and everyone is very kind to him. Two [[fair knight|fair knights]] keep his plate full. They cannot lie, and leave the room rather than answer a question about the new moon.
              secret: If he is reminded of his wife, he misses a note, and afterwards knows her at the cross (<<bonus>> to hold him).
            - name: Stable
              shape: long
              has: [stalls]
              text: The goblin is plaiting the manes of a black, a brown and a white. He tells the order of riding for 30 silver or a pair of boots. For 100 he will leave a girth loose.
            - name: Weighing Room
              size: small
              has: [machine, books]
              text: A great pair of scales, and a ledger of forty names, each with a weight and a black thumbprint by way of receipt. The dead men's things are in a basket, among them {treasure}. A needle swings towards the heaviest visitor.
        Miles Cross:
          kind: monument
          text: A stump of a cross where two green tracks meet. Hoofprints are scorched around it.
          hidden: "At new moon the riders from [[The Green Door]] pass: two [[fair knight|fair knights]], six [[thornling|thornlings]] and the tithe. Pulled down, he becomes a [[bear]], an [[adder]] and a hot iron, for <<2 rounds>> each."
          secret: If the woman from [[Harp Cottage]] lets go, anyone may take over, and is then married to him in fairy law. He keeps a tongue that cannot lie.
          rumour: Stay away from {here} when there is no moon, unless you have lost somebody.

    The Hungry Grass:
      text: In the famine, forty people were locked out of [[Fullbarn]] and died at [[Starveacre]]. A plough has broken their graves, and the grass that grows there starves whoever treads on it. It is spreading towards the farms, and [[The thin folk]] walk at its edge.
      hook: A carter is brought in dead of hunger, with a full belly and a loaf in each hand. He was stout this morning, when he took the short cut by [[Starveacre]].
      places:
        Starveacre:
          kind: battlefield
          text: A field of long, pale grass, with one furrow across it. The ox at the plough is hide and bones, and still standing.
          hidden: Anyone on the grass must <<roll endurance>> <<each round>>, or suffer <<some exhaustion>> that only bread lifts. The furrow has turned up small skulls, and a door knocker marked for [[Fullbarn]].
          secret: The grass gains a furlong each night, behind [[The thin folk]]. Fire makes it seed. It withers for good if the dead are asked in and fed at the door that was shut on them. The ploughman is still alive, forty paces in, too weak to crawl. Reaching him and returning takes <<6 rounds>>. Crumbs scattered ahead make a safe path, at a loaf for ten paces. His family offers {small treasure}.
          lie: The grazing at {here} is the richest in the march, and nobody claims it.
        The thin folk:
          kind: encounter
          text: A line of ragged people stands in the dusk, holding out bowls. You can see the sunset through their ribs.
          wants: Food. They take all that is offered, and it falls through them.
          secret: Whoever gives may walk safely on [[Starveacre]]. Whoever refuses is set on by six [[ghoul|ghouls]]. They cannot remember the way to [[Fullbarn]], and will follow anyone who promises them supper there. Leading them takes a night, and a crust every hundred paces, or they stray towards the nearest cottage. The grass springs up wherever they have walked, so the route matters. One, an old nurse, keeps asking whether her boy got his supper.
          rumour: Carry a crust for {here}, and never say that you have nothing.
        Fullbarn:
          kind: keep
          text: A fortified granary with an iron door, deeply scratched up to the height of a man's reach.
          hidden: "{man#1} has ten [[soldier|soldiers]] and three years' corn, worth 2,000 silver. He offers 400 to have [[The thin folk]] led away to some other parish."
          secret: He was twelve when he shot the bolt, on his father's order, and his own nurse was outside. Feeding the dead of [[Starveacre]] will take every grain. He would open to her voice, but his captain has been promised a share of the corn.
          rumour: The master of {here} has corn for a thousand, and has not slept since the grass began.

    The Sin Eater's Load:
      text: The district's sin eater has died with sixty years of other people's sins in him, and no one would eat for him at [[Crust Cottage]]. The sins have got out, and are going home as [[The black flock]]. The worst is a murder, bound for the magistrate at [[Justice Hall]].
      hook: Black sheep are turning up at respectable doors and bleating out old scandals in plain words. Several families will pay to have it stopped. The tracks come from [[Crust Cottage]].
      places:
        Crust Cottage:
          kind: house
          text: A girl sits outside a lonely hovel. Small hoofprints pour from the door.
          hidden: "{man#1} lies within, with bread and salt on his chest. Whoever eats it takes on the office, and [[The black flock]] will follow them and be quiet. They also have <<bad luck>>."
          secret: "His granddaughter means to eat it at sunset if no one else does. She is eleven. Sins that are confessed aloud by the family die, and [[Justice Hall]] could go first. The bread could be cut small and shared: among twenty people it would be no more than a bad mood. The neighbours are watching from the lane, and would need shaming (<<hard persuasion>>). His fees, 180 silver, go with the office."
          rumour: The old man at {here} is dead, and who is to do for him what he did for us?
        The black flock:
          kind: encounter
          text: Two hundred black sheep move along with great purpose. One says "I watered the milk", and another "It was my brother's wife".
          wants: To get home, each to the heirs of its sinner. They ask the way politely.
          secret: The ram in front fights as a [[wild bull]], and says only "I held her under". It is heading for [[Justice Hall]]. Any that are killed walk out of [[Crust Cottage]] again at dawn. They can be herded (<<survival>>), and each that is questioned gives a scandal worth 20 silver to somebody. Three farmers are following with cudgels, and offer 60 for a certain ewe. A lamb attaches itself to one of the party, and clears its throat.
          rumour: Walk behind {here} for an hour, and you will hear who did murder in this parish.
        Justice Hall:
          kind: keep
          text: A handsome fortified house. Men are hastily putting up sheep hurdles, three deep.
          hidden: "{woman#1}, magistrate, has six [[hunter|hunters]] on the roof, and offers 300 silver to have [[The black flock]] driven over a cliff."
          secret: Her late father drowned his first wife, whose son should have had the estate and was hanged for the crime. She found out last year. She is a just woman in all else, and one good speech from saying so in public.
          lie: The magistrate at {here} comes of the one clean family in the march, and is hiring shepherds out of pure public spirit.

    The Apprentice's Weather:
      text: A weather wizard lies dead at [[Vane Tower]], and his three bagged winds have been stolen. One has got loose and is wrecking [[The Whirligig]]. The apprentice has sold another to raiders at [[Gale Camp]], and is held there until he shows them how to untie it.
      hook: "It has rained frogs, slates and somebody's washing, all from a clear sky. With them fell a note: \"Master dead, winds out, send help to [[Vane Tower]].\""
      places:
        Vane Tower:
          kind: tower
          text: A tower bristling with weathercocks, all pointing different ways. Three hooks hang empty.
          hidden: The wizard died in his chair, of age. His [[stone sentinel]] admits anyone who wipes their feet. A manual explains that a wind goes back in its bag if whistled to from its own centre.
          secret: The gentle west wind is still here, hiding in the chimney, and will fill a sail or turn arrows for whoever rescues the others from [[The Whirligig]] and [[Gale Camp]].
          rumour: No smoke has come from {here} for a week, and the wizard's door is ajar.
          rooms:
            - name: Doormat
              entrance: yes
              size: small
              has: [statue]
              exits: [{to: Study, kind: stairs}]
              text: The sentinel holds a clothes brush. It looks at each visitor's feet, and then at the mat. Muddy prints show where several men were thrown out, and one boy walked out after them.
            - name: Study
              shape: round
              has: [books, table, fire]
              exits: [{to: Weather Loft, kind: stairs}]
              text: The wizard sits under a small, steady drizzle. Something in the chimney sighs, and turns the manual's pages to the right place. The tune must be learned by ear (<<performance>>).
              secret: Burying him decently stops the rain, and the sentinel hands over {treasure}.
            - name: Weather Loft
              shape: octagon
              has: [crates, machine]
              text: "Three empty hooks, and a shelf of jars: two fogs, a hailstorm and a fine afternoon. Each fills a hex for an hour. They are rattling towards the edge, and the unlabelled one, which is lightning (<<heavy damage>>), is nearest."
        The Whirligig:
          kind: mill
          text: A windmill's sails are a blur, and its bearings smoke. Hens, buckets and a gate circle it at roof height.
          hidden: Anyone making for the door must <<roll hard strength>>, or suffer <<damage>> from flying objects. The miller's family is in the cellar. A leather bag from [[Vane Tower]] is caught on the topmost spar.
          secret: The east wind is only playing. The mill will catch fire tomorrow. The miller saw the apprentice drop the bag while being marched towards [[Gale Camp]].
          rumour: The mill at {here} ground a year's corn in a morning, and then the millstones.
        Gale Camp:
          kind: camp
          text: Among the tents a leather sack, white with frost, strains at four ropes.
          hidden: Fourteen [[bandit|bandits]] plan to loose the north wind on a town and loot it while it is frozen. {man#1}, apprentice, is pretending to have forgotten the knot.
          secret: "He sold it to pay for the funeral at [[Vane Tower]]. One stray arrow will burst the sack: <<heavy damage>> from cold to everyone present, and a month of winter in the hex. It could be stolen whole. The gang will start on the apprentice's fingers tonight. Cut loose, the sack floats, and drags one person at <<running speed>>. The gang would hire anyone who claims to know about knots, and stand well back while they work."
          rumour: Some men at {here} have been buying up fur coats and sledges.

    The Walking Saint:
      text: Saint Elfan's wooden statue has left [[The Empty Niche]] and is crossing the country, a few yards whenever nobody looks. [[The saint's followers]] trail behind, trying not to. He is making for [[Cold Kitchen]], where children are being worked to death, and at this rate will be too late.
      hook: The priest of [[The Empty Niche]] reports a theft, with embarrassment, since the only footprints are the statue's. He offers 100 silver to have it back by the feast day.
      places:
        The Empty Niche:
          kind: shrine
          text: A wayside chapel with a pale, man-shaped patch on its wall. Square footprints lead out of the door.
          hidden: "Elfan is the patron of lost children. Among the petitions in his box is a scrap of sacking, marked in soot: PLEASE COME, [[Cold Kitchen]]."
          secret: The priest read it a month ago and did nothing, because the master there paid for his roof. He has sent two men with a saw after [[The saint's followers]]. Faced with the note, the priest breaks down, and offers the 100 silver for the opposite errand. He can write a letter that will get its bearers inside as inspectors, and lends a handcart and a blindfold.
          rumour: The wooden saint at {here} has walked out on his own feet.
        The saint's followers:
          kind: encounter
          text: Thirty pilgrims stand with their backs to a wooden statue, counting aloud. When they turn round, it is a little farther on.
          wants: To see where he is going, and to stop newcomers from staring.
          secret: He makes a mile a day, and points straight at [[Cold Kitchen]]. He weighs as much as an ox to anyone carrying him back to [[The Empty Niche]], and as little as a baby to anyone carrying him forward. The pilgrims think it sacrilege to lift him, and must be talked round (<<persuasion>>) or got to shut their eyes for a very long count. Two men with a saw have joined them, and are waiting for tonight.
          rumour: If you meet {here}, shut your eyes and count to twenty, as a kindness.
        Cold Kitchen:
          kind: farm
          text: A tall, clean house with ORPHANS RECEIVED over the door. It is silent.
          hidden: "{man#1} shows visitors two plump children. Nineteen others card wool in the cellar, watched by four [[bandit|bandits]] and a [[war dog]]. His strongbox holds 700 silver in parish fees."
          secret: Those who weaken are sold to an [[ogre]], who calls in five days. If the statue from [[The Empty Niche]] gets here, it fights as a [[stone sentinel]], and does not care who is looking.
          lie: The orphans at {here} are the best fed in the march, and it is the very place to leave a child.
          rooms:
            - name: Parlour
              entrance: yes
              has: [table, benches, chest]
              exits: [{to: Kitchen, kind: door}]
              text: Two plump children recite a poem about gratitude. One blinks hard at the carpet. The master offers cake, and will sell an apprentice for 30 silver. The floor is warm, and hums.
            - name: Kitchen
              entrance: yes
              has: [fire, table]
              exits: [{to: Cellar, kind: locked}]
              text: Four bandits eat the children's dinners, with the dog chained across the cellar door. It has been fed by small hands through the gap, and will not bite anyone who is holding a child.
            - name: Cellar
              size: large
              has: [beds, machine]
              exits: [{to: Sick Room, kind: secret}]
              text: Nineteen children work by one rushlight. They do not believe in rescue, and will not move without the eldest, who wrote the note. She will not move without the three who were taken to be "made better".
              hidden: Small scratches mark one panel.
            - name: Sick Room
              size: small
              has: [cages]
              text: Three children lie in a crate with a label on it. They must be carried. The master's book of sales is here, and would hang him; he comes to burn it at the first alarm.

    The Heartless Giant:
      text: The giant Ysbad cannot be killed, for he keeps his heart outside his body. He broke an army at [[Spear Harvest]], and now takes a village each month to stock [[Ysbad's Table]]. His cook has learned that the heart is hidden at [[The Thudding Well]].
      hook: Riders come in from [[Spear Harvest]], six out of two hundred. They put a lance clean through the giant, and he laughed. The Crown offers 1,000 silver, and this place is next.
      places:
        Spear Harvest:
          kind: battlefield
          text: Dead horses hang in a thorn brake, twenty feet up. Hundreds of lances have been planted in rows, like beans.
          hidden: Good mail lies about for the taking, under two [[crow swarm|crow swarms]]. {man#1}, a [[knight]] with a broken hip, saw daylight through the giant's chest.
          secret: He also saw the giant stagger, untouched, just as a distant bucket splashed. Someone was drawing water at [[The Thudding Well]]. The dragged nets of captives left a trail to [[Ysbad's Table]]. The knight is pinned under his horse, and the crows have started on it. An [[ogre]] comes each evening to glean, and is due in an hour. Carried to safety, he gives his warrant for the Crown's reward and his sword.
          rumour: Two hundred rode against the giant at {here}, and their gear is lying there yet.
        Ysbad's Table:
          kind: lair
          text: A hall built of whole trees, roots upward. Wicker cages hang along its eaves, with arms waving from them.
          hidden: The [[hill giant]] ignores all wounds, and sleeps from noon to dusk. Two [[ogre|ogres]] guard thirty captives and 900 silver. His cook, {woman#1}, has the only key.
          secret: She has coaxed him into telling her about [[The Thudding Well]]. He cut the heart out when his children died. Put back, it would stop him as surely as a knife, and he would carry every captive home.
          lie: The giant sleeps all afternoon at {here}, and one thrust under the arm would finish him.
          style: building
          rooms:
            - name: Eaves
              entrance: yes
              shape: long
              has: [cages]
              exits: [Hall]
              text: Thirty people hang in six cages, twenty feet up. They beg in whispers. Lowering one cage takes ten minutes and <<strength>>, and an ogre strolls round every half hour to pinch them.
            - name: Hall
              size: huge
              has: [table, fire, throne]
              exits: [{to: Kitchen, kind: door}, {to: Nursery, kind: door}]
              text: The giant sleeps with his shirt open, and a wren is nesting in the hole. He is not cruel, and not anything else. Awake, he answers all questions flatly, except about the three small chairs.
            - name: Kitchen
              entrance: yes
              size: large
              has: [vats, fire, barrels]
              text: The cook has kept the captives alive by serving mutton and calling it man. The sheep run out in two days. She hides visitors in the flour, and has enough poppy to put both ogres to sleep.
            - name: Nursery
              has: [beds, chest]
              text: Three beds, each twelve feet long, are made up under dust. He throws his plunder in here without looking. A wooden horse from this room, shown to him, makes him stand still for a minute, feeling for something.
        The Thudding Well:
          kind: well
          text: Rings spread on the water of a wide old well, one every few breaths. The ground jumps with them.
          hidden: Forty feet down, a flooded passage leads past two [[giant eel|giant eels]] to an air-filled cave. There a [[stone sentinel]] holds a heart as big as a calf.
          secret: Whoever touches it must <<roll will>>, or be <<stunned>> by grief. The giant feels that, and arrives from [[Ysbad's Table]] in an hour to tear up the ground. It is dense and leathery (<<tough>>). Squeezed, it makes him obey one order.
          rumour: Something is beating at the bottom of {here}, and it quickens when the giant fights.
          style: cave
          rooms:
            - name: Well Foot
              entrance: yes
              size: small
              shape: round
              has: [well, water]
              exits: [{to: Flooded Passage, kind: water}]
              text: Each beat sucks the water down a yard, and throws it back. A swimmer who goes with the beat has <<bonus>>. Three wreaths of whole rose bushes have been dropped here, and one is fresh.
            - name: Flooded Passage
              has: [water]
              exits: [{to: Heart Cave, kind: water}]
              text: It takes two <<swimming tests>>, with a pocket of air between. The eels lie in holes on either side, and strike on the beat, at whatever is moving. They can be drawn out into the well with offal.
            - name: Heart Cave
              shape: round
              has: [statue, pool]
              text: The sentinel was told to keep it from all who would hurt it. It asks each comer's purpose, and hands it over to one who means to give it back. The heart is warm, and takes two to carry.
              hidden: It is wrapped in a child's blanket, pinned with {treasure}.

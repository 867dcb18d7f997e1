stock:
  settlements:
    Three Chimneys:
      kind: hamlet
      text: Three cottages stand back to back, so that no door faces another. Each has its own path to the road.
      hidden: Three sisters live here, and have not spoken for thirty years. One sells bread, one ale and one a bed.
      secret: "The sisters' father left each a third of a rhyme, which finds his 600 silver. All three are lonely, and none will go first. The money is in the shared chimney stack. Each gives her line for a kindness that she thinks comes from a sister: a pie, a shawl, a message. A go-between who is caught inventing (<<persuasion>>) is barred from all three doors. Reconciled, they give a quarter share. Breaking into the stack brings down all three roofs."
      people:
        - "{her name} Pinchbeck, the eldest, wants an apology."
        - "{her name}, the youngest, wants to know if the eldest's cough is better."
      rumour: Old Pinchbeck's money is still at {here}, for his daughters will not compare notes.
      tie:
        to: lived-in
        here: The man whom the sisters fell out over lives at {there}, {way}, and has run to fat.
        there: A bald, contented man here once proposed to three sisters at {here} on one day, and thinks it forgotten.
      buildings:
        - name: The Eldest's Kitchen
          role: ruler
          kind: house
          text: The eldest sister rules, in her own opinion, by notes pinned to the pump. She pays 1 silver for each one that is carried round and read aloud.
          secret: Her cough is worse than she admits, and she would like to be made to give in.

    Widows' Walls:
      kind: hamlet
      known_as: Helm Garth
      text: Six cottages share one thick wall. A row of men's helmets shows along the top, very still.
      hidden: Eggs, yarn and a safe bed are to be had. The helmets are on sticks. Raiders killed every man here, and the women have kept it quiet since harvest.
      secret: A pedlar has seen through the helmets, and gone to sell the news to ten [[bandit|bandits]]. The women have two crossbows, a vat of lye and three days. The raiders will send one man ahead to knock a helmet off. A real soldier under it would end the matter. Otherwise each day's drill (<<intimidation>> or <<fighting>>) makes three women stand, and the gang runs after losing three. The hamlet pays with its dead men's gear, worth 150 silver.
      people:
        - "{woman}, eldest, wants a drillmaster."
        - "{woman}, weaver, wants the pedlar caught on the road."
      lie: Forty armed men hold {here}, and they shoot strangers on sight.
      tie:
        to: [ruin, wild]
        here: The pedlar is to meet his buyers at {there}, {way}.
        there: A pedlar waits nervously here, with a sketch of {here} on which every sentry is crossed out.
      buildings:
        - name: The Captain's Cottage
          role: ruler
          kind: house
          text: The eldest widow governs in her husband's name, and does his voice from behind a shutter. She trusts strangers after they have eaten with her.
          secret: She has one of the first raiders in her cellar, with a broken leg, and has grown used to him.

    Last Loaf:
      kind: hamlet
      text: Four houses and an enormous oven. A sign says that there is no bread beyond this point.
      hidden: Twice-baked loaves keep for three months and can stop a knife. The baker writes down each customer's name and heading.
      secret: The baker's book shows that five parties who asked for the same guide have not come back, though he has. He is {man#1}, and he delivers them to an [[ogre]] for the boots and a fifth of the cash. He insists on taking the last watch, and hoots like an owl when all are asleep. Caught at it, he offers his 180 silver and to lead the ogre into any trap. One of the last party is still alive in its larder.
      people:
        - "{woman}, baker, wants someone to hire him and watch."
        - "{man#1}, guide, wants work, and has a great many boots for sale."
      lie: The guide at {here} has never lost a customer.
      tie:
        to: [underground, wild]
        here: "{man#1} always makes the first night's camp at {there}, {way}."
        there: Dozens of hard loaves from {here} lie about, with an ogre's tooth broken off in one.
      buildings:
        - name: The Oven
          role: ruler
          kind: house
          text: The baker decides everything, since she is up first. She gives a month's bread to anyone who brings back news of a name in her book.
          secret: The guide is her son.

    Owlpen:
      kind: hamlet
      text: Shutters are closed and nothing stirs by day. After dark, lamps come out and people begin hanging up washing.
      hidden: Eggs, lamp oil and night guides are to be had, between dusk and dawn. The residents see in the dark as well as cats do.
      secret: The residents' grandparents sold their daytimes to the fair folk for sixty years of good harvests. The term ended last spring. No one has come to say so, and they are afraid to try. Someone must carry a resident into the sunrise, and only the child is willing. Her father bars the door. A [[fair knight]] comes at first light with a renewal, and cannot deny that the old lease has ended, if he is asked directly. Freed, the hamlet gives {treasure}.
      people:
        - "{woman}, aged twelve, wants to see a butterfly."
        - "{man}, elder, wants it in writing."
      lie: They are all blood drinkers at {here}, and a stake is the only cure.
      tie:
        to: wild
        here: The bargain was cut on a stone at {there}, {way}.
        there: A flat stone here records a lease of daylight from {here}. Moss has neatly filled in the word EXPIRED.
      buildings:
        - name: The Elder's Shutters
          role: ruler
          kind: house
          text: The elder receives callers at midnight. He pays 20 silver to anyone who will describe yesterday afternoon, and is writing it all down.
          secret: He liked the harvests, and has a pen ready.

    Ninepins:
      kind: hamlet
      text: An alehouse, five cottages and a long strip of perfect turf. The rumble of wood on wood goes on all day.
      hidden: Ale, bacon and a loft can be had, or played for (<<athletics>>).
      secret: A very old man in green comes each autumn, and plays the best bowler for a year of everyone's life. The hamlet has won twelve times running and looks remarkably well. Their champion has just broken her wrist. The match is tomorrow, and is the best of three <<athletics tests>>. A night's coaching gives <<bonus>>. If he wins, thirteen years fall on everyone present; if he finds a loaded ball, double. A winner gains a year's youth, and his jack, which rolls wherever it is told.
      people:
        - "{woman}, champion, wants a pupil with a good eye."
        - "{man}, alehouse keeper, wants to try a loaded ball."
      rumour: Nobody at {here} has looked a day older since I was a girl.
      tie:
        to: any
        here: The old man in green practises at {there}, and has a weakness on the left.
        there: Nine stone pins stand here, the left one never chipped. A score against {here} is scratched alongside.
      buildings:
        - name: The Score Board
          role: ruler
          kind: hall
          text: The champion rules until she is beaten, and settles quarrels with three balls each. She will watch anyone bowl, and give an honest opinion.
          secret: She broke the wrist on purpose. She is tired of being thirty.

    Squatters' Luck:
      kind: hamlet
      text: Six turf hovels, each apparently built in a hurry. A seventh has walls but no roof, and a man sits in it.
      hidden: Potherbs and besoms are sold. Whoever raises a house here between sunset and sunrise, with smoke from the chimney, owns it and an axe throw of land.
      secret: The lord's steward and four [[soldier|soldiers]] have wrecked the seventh house three nights running. Seven households make a village, with rights that he cannot touch. The roof needs three <<repair tests>> between dusk and dawn. The steward comes at midnight with a grapnel, and may be stalled with law, ale or a false fire; if blood is shed he returns with twenty. Success gives the helpers a home here, and as much land as they can throw.
      people:
        - "{man}, would-be householder, wants guards and a thatcher for one night."
        - "{woman}, his neighbour, wants someone mighty to throw the axe."
      rumour: One good night's work at {here} would cost his lordship forty acres.
      tie:
        to: ruin
        here: There are sound roof timbers for the taking at {there}, {way}.
        there: Roof beams have been stacked here and chalked for {here}. Whoever did it left in a hurry, without his boots.
      buildings:
        - name: The First House
          role: ruler
          kind: house
          text: "{woman} built first, and so speaks for the rest. She has the custom by heart, and lends ladders."
          secret: Her own chimney did not smoke until after sunrise, and the steward has found a witness.

    Swanswell:
      kind: hamlet
      text: Four cottages stand round a pool so clear that it seems empty. Stars show in it at noon.
      hidden: Bread and a bed cost nothing. Whoever looks into the pool at midnight sees one person of their choosing, wherever that person is. Each visitor may look once.
      secret: "The one who is seen also sees. Last month a pilgrim looked for her brother's killer, a [[sorcerer]], and he has understood what the pool is worth. He is two days off, with eight [[bandit|bandits]] and a cartload of barrels. Water drawn from the pool is only water, and if it is drained it is gone. He would believe that from someone who let him try a bucket. Or he can be watched at midnight, and shown whatever the watchers like: an army, a plague flag, a dry hole."
      people:
        - "{woman}, keeper of the pool, wants defenders, and can pay only in looks."
        - "{man}, a visitor, has looked for his wife, and wants help digging where he saw her."
      rumour: If you have lost someone, the pool at {here} will show you where they are.
      tie:
        to: [ruin, wild]
        here: The sorcerer's band will camp at {there}, {way}.
        there: Two armed carters have come ahead with empty barrels, and ask how many people live at {here}.
      buildings:
        - name: The Keeper's Cottage
          role: ruler
          kind: house
          text: The keeper of the pool allots the midnights, and sits with each visitor afterwards. Nothing else here needs governing.
          secret: She has never used her own look, and would give it to a defender.

    Cold Latch:
      kind: hamlet
      text: Five cottages with the bolts on the outside of their doors. Ropes run from each window to a post.
      hidden: Eggs and a loft are to be had. Guests are offered a rope, and it is wise to accept.
      secret: Sleepers here get up and walk to a crack in a bank, and dig, unless they pass a <<will test>>. In a year they have bared the top of a bronze door. Behind it a [[sorcerer]] lies bound in silver chain worth 700, calling them in her sleep. She is helpless until it opens. The door will be clear in three nights. She bargains in dreams, and offers each sleeper what they most want. Filling the crack takes two nights awake (<<endurance>>), against neighbours who dig in their sleep. To get the chain, someone must open the door and be quick.
      people:
        - "{woman}, eldest, wants the crack filled in by someone who can stay awake."
        - "{man}, ditcher, has been cutting his own rope, and wants to be stopped."
      rumour: The folk at {here} tie themselves to their beds, and still wake with earth under their nails.
      tie:
        to: [holy, ruin]
        here: Those who bound the sorcerer left a warning at {there}, {way}.
        there: An inscription names a witch who lies under {here}, and says that she can be killed only while she dreams.
      buildings:
        - name: The Knot House
          role: ruler
          kind: house
          text: The eldest ties everyone in at night, and is obeyed because of it. She pays a watchman 3 silver, and has run out of people who will do it twice.
          secret: Nobody ties her.

    Wether Fold:
      kind: hamlet
      where: {terrain: [hills, mountains, plains]}
      text: A knot of huts inside a great round sheepfold. Each roof has a sharpened pole sticking up from it.
      hidden: Mutton, fleeces and slings are sold. People glance upward as they talk, and cross open ground at a run.
      secret: A [[wyvern]] takes a ewe every third day. The shepherds have built a decoy sheep stuffed with quicklime, but it must move convincingly, and there is room inside the front half for one person. The decoy must graze convincingly (<<performance>>), and its occupant get out as it leaves the ground (<<agility>>), or fall for <<heavy damage>>. If the wyvern swallows the lime and then drinks, it dies. If it sees through the trick, it starts on people.
      people:
        - "{man}, head shepherd, offers 150 silver and a quick-release strap."
        - "{woman}, spinner, wants the sting, for her rheumatism."
      rumour: They are looking for someone short and brave at {here}.
      tie:
        to: [wild, ruin]
        here: The wyvern roosts at {there}, {way}.
        there: Fleeces with the red mark of {here} are strewn about, among cast scales worth 80 silver to an armourer.
      buildings:
        - name: The Head Shepherd's Hut
          role: ruler
          kind: house
          text: The head shepherd has the tallest pole, and the last word. He measures visitors with his eye.
          secret: He was to have worn the sheep himself, and has been eating hard in order not to fit.

    Turf Ends:
      kind: hamlet
      where: {terrain: swamp}
      text: Peat stacks stand taller than the cabins, and look better built.
      hidden: Fuel, bog oak and very old butter are for sale. An extra figure sits at one family's table, brown and shiny, with a cord round its neck.
      secret: The family dug up a [[bog wight]] and, not knowing what else to do, gave it supper. It has been peaceful for a year, and minds the baby. Its six companions have started calling for it at night. At the dark of the moon they come to fetch him, and will take the baby too, since he will not put it down. They are only cold and jealous. Six more places at six more tables would settle it, if the neighbours can be talked round (<<hard persuasion>>). Each guest brings {small treasure}.
      people:
        - "{woman}, turf cutter, wants to keep Uncle."
        - "{man}, her neighbour, wants everyone to get some sleep."
      rumour: A family at {here} has a lodger two thousand years old.
      tie:
        to: holy
        here: All seven wights were meant as an offering to {there}, and could be released from it.
        there: Seven knotted cords are carved here, with a line pointing to {here}. Chiselling one out frees its wearer.
      buildings:
        - name: The Big Stack
          role: ruler
          kind: house
          text: "{man} allots the turf banks, and so rules. He has ruled that Uncle is a resident, and must dig his share."
          secret: He has found an eighth, in a crown, and covered it up again.

    Woodwose:
      kind: hamlet
      where: {terrain: [forest, dense forest]}
      text: Houses are built up in the boughs, with ladders drawn in. A basket comes down on a rope to see what you want.
      hidden: Nuts, squirrel fur and climbing lines are traded by basket. The trunks below are deeply scored.
      secret: A [[boar]] the size of a pony has kept the hamlet aloft for two years, since they ate its sow. They have come to prefer it. Only the smith, whose forge is on the ground, still wants it dead. It comes at dusk, and at any sound of hammering. The smith would be content with a forge aloft, which means hoisting an anvil (three <<strength tests>>) while someone keeps the boar amused. It would go away for good if it were brought a sow.
      people:
        - "{man}, smith, offers a free sword for the tusks."
        - "{woman}, ropemaker, wants it left, since it also gores bailiffs."
      lie: The folk at {here} live in trees for the view, and it is a lovely spot to camp under.
      tie:
        to: wild
        here: The boar wallows at {there} each noon.
        there: A wallow here holds bristles like nails, and the chewed hat of a bailiff sent to {here}.
      buildings:
        - name: The Top Bough
          role: ruler
          kind: house
          text: The ropemaker rules, since she can cut off anyone's ladder. Visitors are hauled up for an interview, and lowered faster if it goes badly.
          secret: The oak under her house is dying, from the goring.

    Ferry Cottages:
      kind: hamlet
      where: {by: river}
      text: Three cottages and a flat boat on a chain. Two bells hang at the landing, one of them without a clapper.
      hidden: Crossing costs a penny. Some nights the dumb bell swings, and the ferryman takes the boat over empty and very low in the water.
      secret: The ferryman carries the district's dead, at an old gold coin a load. One passenger has refused to get off. The [[ghost]] sits in the stern, wanting a message taken to her son. While she stays, no other dead will board, and thirty are waiting on the bank and growing rude. A substitute ferryman must row them over (<<boating>>), and not look at the far side (<<nerve>>). He keeps the fare, and may ask each passenger one question.
      people:
        - "{man}, ferryman, wants a night off."
        - "{her name}, his wife, wants 90 unspendable coins changed."
      rumour: If you would have a last word with someone, wait by the landing at {here}.
      tie:
        to: lived-in
        here: The ghost's son works at {there}, {way}. The message is "under the churn".
        there: A labourer here has been sent for three times by the ferryman at {here}, and is scared to go.
      buildings:
        - name: The Ferry House
          role: ruler
          kind: house
          by: river
          text: The ferryman's wife takes the fares and makes the rules, of which the chief is to stay indoors when the dumb bell swings.
          secret: She came over on the boat herself, from the other side, and he did not send her back.

    Kettle Green:
      kind: hamlet
      text: Painted wagons have stood here so long that their wheels have sunk and porches have been added. Hammers tap all round.
      hidden: Tinkers mend any metal thing in a day at half price, and can silver a blade for 50.
      secret: The tinkers halted forty years ago to wait for a boy sent to fetch water. He stepped in a fairy ring, and is due out shortly, still aged eight. His twin is now a grandmother. If he is told the truth all at once, forty years fall on him. The hamlet means to act as though it were the same afternoon, and needs strangers to play his dead parents for a day (<<performance>>). His kettle holds fairy water, good for three cures, and they would share it.
      people:
        - "{woman}, the twin, wants help in breaking it to him."
        - "{his name}, her son, wants never to move, and has hidden the axles."
      rumour: The tinkers at {here} say they are only stopping for tea.
      tie:
        to: wild
        here: The ring is at {there}, {way}, and someone should be there to meet him.
        there: A boy with a kettle from {here} stands in a ring of toadstools, one foot very slowly coming down outside it.
      buildings:
        - name: The Leading Wagon
          role: ruler
          kind: house
          text: The twin is head of the tribe, and gives the order each morning to wait a little longer. Guests get tea, and a mended buckle.
          secret: It was her turn to fetch the water.

    Beacon Foot:
      kind: hamlet
      text: Five cottages under a timber tower with an iron basket on top. A child sits up there, staring north.
      hidden: The hamlet pays no rent so long as it keeps watch. Pitch, torches and a look from the tower, which shows every neighbouring hex, cost a penny each.
      secret: "Last winter the watchers saw the next beacon burning and did not light theirs, having used the wood. Nothing has come so far. They all sleep in their boots. Lit now, it would raise the whole march for nothing, and the hamlet would hang. Tonight the child sees a spark on the skyline again, or thinks so. The keeper hands the party the torch. It is real: forty raiders, a day off, and a timely warning earns 200 silver from the Crown."
      people:
        - "{man}, beacon keeper, wants someone to find out what it was."
        - "{her name}, his mother, wants it lit now, better late than never."
      rumour: Ask them at {here} if they saw anything last winter, and watch their faces.
      tie:
        to: ruin
        here: Last winter's warning came from {there}, {way}.
        there: A burnt-out fire basket lies here. Scratched beside it are a tally of sixteen giants and WHY DOES {here} NOT ANSWER.
      buildings:
        - name: The Keeper's Tower
          role: ruler
          kind: tower
          text: The beacon keeper is the Crown's officer here, and has a hat to prove it. He pays 10 silver for any news from the north.
          secret: The new woodpile is hollow. They had a hard spring too.

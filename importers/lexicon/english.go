package lexicon

// General knowledge of English (model-written).
var (
	menTitles = wordSet(`mr sir lord monsieur herr signor master uncle father brother king prince duke count baron marquis
		dr doctor professor reverend rev colonel captain major general lieutenant sergeant admiral inspector judge citizen
		capt col prof squire parson earl bishop archdeacon don señor senor sheikh emperor commodore corporal`)
	womenTitles = wordSet("mrs ms miss lady madame madam mademoiselle dame frau signora aunt mother sister queen princess duchess countess mme mlle baroness empress dona doña señora senora granny auntie aunty widow")
	// nameLinks join the parts of a name.
	nameLinks = wordSet("de du la le van von der del di")
	// notPeople are capitalised, and neither people nor places.
	notPeople = wordSet(`monday tuesday wednesday thursday friday saturday sunday january february march april may june july august
		september october november december christmas easter michaelmas god heaven providence nature chapter book volume saint st`)
	nations    = wordSet("english british french german italian spanish irish scottish scotch dutch russian american chinese greek latin roman")
	placeWords = wordSet(`street road lane square park house hall lodge court castle abbey church hill bridge bank bar inn tower
		lake river sea island valley wood forest county city town north south east west`)
	// abbreviations have a full stop that ends no sentence.
	abbreviations = wordSet("mr mrs ms dr rev st mme mlle capt col prof")
	// objectOpeners follow a verb that opens a question or a command, and never a subject.
	objectOpeners = wordSet(`i you he she it we they me him her us them my your his our their the a an this that these those
		there thou ye not no nobody anybody anyone someone`)
	englishSpeech  = wordSet("say reply cry ask answer exclaim add continue whisper shout mutter observe remark repeat think return call")
	englishActions = wordSet("be have do could would look smile laugh feel know go come take make turn")
)

func isEnglishTitle(word string) bool { return menTitles[word] || womenTitles[word] }

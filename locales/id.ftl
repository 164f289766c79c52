### The Indonesian catalogue, translated from en.ftl. It addresses the reader as “kamu”.
### Model-translated, and not reviewed by a native speaker.
###
### Snakes and Ladders: Ular Tangga; square: kotak; board: papan; snake: ular; ladder: tangga; die: dadu (fair: adil,
### crooked: curang); roll: lempar, lemparan; turn: giliran; round: putaran; move: langkah; token: bidak; start: start;
### finish: finis; stop: perhentian; spring: pegas; freeze: kotak beku; teleport: teleport; jump: lompatan;
### bump: tendangan; lobby: lobi; seat: kursi; autoplay: mode otomatis; win by default: menang WO; the daily: Harian;
### marathon: maraton; race: lomba; task: tugas; proof: bukti; review: tinjau, peninjauan; reroll: lempar ulang;
### standings: klasemen; the table: peringkat; seal: segel; secret: kunci rahasia; record: rekaman; sheet: lembar;
### draft, preview: pratinjau; pause: jeda; built-in: bawaan.
### Pool: kumpulan; draw: undi; on trust: atas dasar percaya; captain: kapten; move on: maju; point: poin.
### Fork: simpang; branch: cabang; way: jalan; step: langkah; path: rute, but `path` in a board file.
### Item: item; gift: kado; shield: perisai; boost: turbo; push: dorongan; swap: tukar posisi; reward: imbalan.
### Art: ilustrasi; picture: gambar; grid: grid; cell: sel; spot: posisi, but `spot` in a board file.
### Kept as players say them: game, event, host, moderator, bot, server, channel, thread, role, par, skip, cooldown,
### default. The choices of `reset` stay English, since other messages quote them between backticks.

language-name = Bahasa Indonesia

## Commands

command-snl = Main Ular Tangga
command-snl-mod = Ular Tangga untuk moderator
group-board = Papan di server ini
group-event = Event komunitas: maraton dan lomba tim
option-rules = Paket aturan
option-overshoot = Akibat lemparan yang melewati finis
option-six = Efek angka 6
option-jumps = Apakah tangga atau ular bisa sambung-menyambung
option-dice = Dadu seperti lucky, 2d6, none, atau 19:19:19:3
option-throw = Satu dadu, atau pilih dari dua
option-enter = Angka untuk keluar dari start
option-bump = Apakah pemain yang ditimpa kembali ke start
option-sides = Jumlah sisi dadu adil; default 6
option-clock = Waktu per giliran, mis. 30s, 10m, 1d, atau none
option-board = Papan yang mana
option-style = Tampilan papan
option-theme = Warna gambar
option-when = YYYY-MM-DD HH:MM, atau durasi seperti 7d; default sekarang
option-title = Nama event
option-starts = YYYY-MM-DD HH:MM, atau durasi seperti 2h dari sekarang; default manual
option-ends = YYYY-MM-DD HH:MM, atau durasi seperti 7d sejak mulai; saat itu yang terdepan menang
option-zone = Zona waktu untuk hari dan jam; default UTC
option-finishers = Berakhir setelah sebanyak ini finis; default 1
option-event = Default: event di channel ini
option-team = Jika ada tim: yang mana
option-reason = Alasan; dicatat di log publik
option-runner = Tanpa tim: pemain yang mana
command-board = Lihat papan dan giliran siapa sekarang
option-board-text = Berupa teks tanpa kisi, hanya untukmu
command-daily = Mainkan papan hari ini secara privat, dadunya sama untuk semua
command-forget = Hapus namamu dari game yang selesai dan statistik di server ini
command-help = Cara bermain
command-history = Game terdahulu, dengan kisah, tayangan, dan log
command-join = Ikut main di game channel ini
command-kick = Keluarkan pemain dari game (host atau moderator)
option-kick-member = Yang dikeluarkan
command-leave = Keluar dari game
command-log = Baca semua langkah dalam game
option-log-page = Halaman yang dibuka
command-new = Buka game di channel ini
option-new-thread = Buka di thread tersendiri
command-odds = Peluang menang persis tiap pemain dari posisi ini
command-pause = Jeda game dan waktunya (host atau moderator)
command-pings = Pilih apakah kamu di-ping saat game menunggumu
option-pings-on = Mau di-ping atau tidak
command-resume = Lanjutkan game yang dijeda (host atau moderator)
command-roll = Lempar dadu
command-standings = Semua peserta game atau event, dari yang terdepan
command-start = Mulai game (host atau moderator)
command-stats = Game, kemenangan, dan rival anggota di server ini
option-stats-member = Milik siapa; default milikmu
command-stop = Akhiri game dan bebaskan channel (host atau moderator)
command-submit = Dalam lomba: kirim bukti tugasmu sudah selesai
option-submit-picture = Screenshot atau foto
option-submit-link = Tautan https://
option-submit-note = Hal yang perlu diketahui moderator
option-submit-task = Untuk tugas mana, jika kotaknya punya beberapa
option-submit-squares = Berapa kotak yang didapat, jika lomba memintanya
option-submit-picture-2 = Gambar kedua
option-submit-picture-3 = Gambar ketiga
command-task = Dalam lomba: baca tugasmu
option-task-square = Tugas kotak lain, jika tidak disembunyikan
command-top = Peringkat pemenang di server ini
option-top-period = Default: bulan ini
command-verify = Cek dadu game terakhir yang selesai di channel ini, dan ambil rekamannya
command-board-create = Ketik atau tempel papan baru
command-board-delete = Hapus papan; game-nya tidak terpengaruh
command-board-edit = Ubah papan, atau buat versimu dari papan bawaan
command-board-export = Ambil papan sebagai file
option-board-export-format = Default: teks
command-board-generate = Buat papan dengan ukuran dan durasi sesukamu
option-board-generate-size = Jumlah kotak; default menyesuaikan
option-board-generate-turns = Rata-rata giliran satu pemain; Classic: 33
option-board-generate-minutes = Atau lama main empat pemain
option-board-generate-name = Nama papannya
option-board-generate-tasks = Papan yang tugasnya dipakai
option-board-generate-seed = Kata apa saja; kata sama, papan pun sama
option-board-generate-fork = Tambah simpang
command-board-import = Baca papan dari file
option-board-import-file = Teks, CSV, JSON, .xlsx, .zip, atau ilustrasimu
option-board-import-name = Nama untuk papannya
command-board-list = Daftar papan di server ini
command-board-show = Lihat papan dan analisisnya
option-board-show-players = Jumlah pemain; default 4
command-board-template = Ambil lembar untuk diisi
command-event-end = Akhiri event sekarang (yang terdepan menang), atau atur waktu berakhirnya
command-event-export = Ambil hasil dan jejak audit sebagai CSV
option-event-grant-amount = Jumlahnya
option-event-grant-item = shield, boost, push, swap; atau boost 5
command-event-grant = Beri skip, lempar ulang, atau item
command-event-marathon = Buat maraton di sini: semua melempar sekali sehari, atau tiap cooldown
option-event-marathon-cooldown = Selang antarlemparan, mis. 6h; default sekali per hari kalender
option-event-marathon-players = Kira-kira berapa peserta, untuk estimasi; default 50
command-event-member = Tambah anggota, pindahkan ke tim lain, atau keluarkan
option-event-member-member = Siapa
option-event-member-remove = Keluarkan dia dari event
command-event-move = Taruh bidak di suatu kotak; tangga atau ular di sana tak berlaku
option-event-move-square = Ke mana
command-event-panel = Lihat antrean, dan kelola event lewat tombol
command-event-pause = Jeda lemparan dan bukti; waktu berakhir tetap
command-event-queue = Bukti yang menunggu ditinjau
command-event-race = Buat lomba di sini: tiap kotak berisi tugas, lempar lagi setelah bukti disetujui
option-event-race-board = Papan berisi tugas, dari /snl-mod board import
option-event-race-review = Tempat bukti ditinjau; jika kosong, sah atas dasar percaya
option-event-race-teams = Mis. Merah, Biru; jika kosong, semua berlomba sendiri
option-event-race-sign-up = Apakah anggota yang bergabung dibagi ke tim; default ya
option-event-race-hidden = Sembunyikan tugas sampai tim mencapainya
option-event-race-rerolls = Lempar ulang per tim; default 0
option-event-race-self-review = Moderator boleh menyetujui timnya sendiri
command-event-resume = Lanjutkan event yang dijeda
command-event-review = Pindahkan peninjauan lomba, atau pilih peninjaunya
option-event-review-channel = Sebaiknya khusus moderator
option-event-review-role = Di-ping saat bukti masuk
command-event-sheet = Masukkan lembar revisi ke lomba, setelah pratinjau
option-event-sheet-file = Seluruh lembar
command-event-standings = Kirim ulang klasemen live di bagian bawah channel event
command-event-start = Mulai event sekarang, atau atur waktu mulainya
command-event-task = Tulis atau ubah tugas di satu kotak lomba
option-event-task-square = Kotak yang mana
command-event-team = Tambah, ganti nama, atau hapus tim, atau beri role atau channel
option-event-team-team = Tim yang ada, atau nama tim baru
option-event-team-role = Anggota dengan role ini masuk tim
option-event-team-channel = Channel khusus tim
option-event-team-rename = Nama barunya
option-event-team-remove = Keluarkan dari lomba
command-event-undo = Urungkan lemparan, persetujuan, atau pemindahan terakhir (event, pemain, tim)
command-settings = Lihat atau ubah default dan batasan server ini
option-settings-board = Papan default
option-settings-rules = Aturan default
option-settings-thread = Buka tiap game baru di thread tersendiri
option-settings-moderator-role = Role yang boleh pakai /snl-mod dan hentikan game
option-settings-add-channel = Izinkan game di sini; jika daftar kosong, boleh di mana saja
option-settings-remove-channel = Hapus channel dari daftar itu
option-settings-add-starter = Izinkan role ini buka game; jika daftar kosong, semua boleh
option-settings-remove-starter = Hapus role dari daftar itu
option-settings-daily = Kirim Harian ke sini tiap hari
option-settings-reset = Reset satu pengaturan
option-settings-language = Bahasa pesan publik

choice-classic = klasik
choice-plain = polos
choice-cascade = beruntun
choice-quick = cepat
choice-party = pesta
choice-tactics = taktik
choice-power-ups = power-up
choice-stay = diam
choice-bounce = memantul
choice-win = menang
choice-none = biasa
choice-again = lagi
choice-forfeit-third = ketiga-hangus
choice-restart-third = ketiga-ke-start
choice-once = sekali
choice-ladder-then-snake = tangga-lalu-ular
choice-chain = berantai
choice-one = satu
choice-pick = pilih
choice-any = bebas
choice-six = enam
choice-off = tidak
choice-start = ke-start
choice-emoji = emoji
choice-picture = gambar
choice-text = teks
choice-light = terang
choice-dark = gelap
choice-xlsx = xlsx
choice-csv = csv
choice-json = json
choice-zip = zip: dengan gambar
choice-month = bulan ini
choice-all = sepanjang masa
choice-moderator-role = moderator-role
choice-channels = channels
choice-starters = starters
choice-daily = daily
choice-auto = ikuti Discord

## Rules

preset-classic = finis harus pas, dapat 6 lempar lagi
preset-plain = finis harus pas, 6 tidak istimewa
preset-cascade = seperti polos, tapi ular di puncak tangga bisa menggigit
preset-quick = finis tak harus pas, dapat 6 lempar lagi
preset-party = memantul di finis, tiga kali 6 kembali ke start, semua berantai
preset-tactics = lempar dua dadu, pilih satu
preset-power-ups = seperti cepat, dengan perisai, turbo, dorongan, dan tukar posisi
die-standard = dadu adil
die-lucky = curang, sering keluar 6
die-sluggish = curang, kebanyakan angka kecil
die-extreme = curang, kebanyakan 1 dan 6
die-even = curang, hanya 2, 4, dan 6
die-none = tanpa dadu, selalu satu kotak
die-sum = jumlah { $count } dadu bersisi { $sides }
die-fair = dadu adil bersisi { $sides }
rule-overshoot-stay = Perlu angka yang pas untuk finis.
rule-overshoot-bounce = Jika melewati finis, kamu memantul mundur.
rule-overshoot-win = Mencapai atau melewati finis berarti menang.
rule-overshoot-reach = Lemparan yang melewati finis dihitung sampai di finis.
rule-jumps-once = Hanya kotak tempatmu mendarat yang berlaku.
rule-jumps-ladder-then-snake = Ular di puncak tangga juga menggigit.
rule-jumps-chain = Tangga dan ular berantai: tiap kotak yang kamu capai berlaku.
rule-six-none = Angka { $face } tidak istimewa.
rule-six-again = Dapat { $face }, lempar lagi.
rule-six-forfeit-third = Dapat { $face }, lempar lagi, tapi yang ketiga berturut-turut hangus.
rule-six-restart-third = Dapat { $face }, lempar lagi, tapi tiga kali berturut-turut kembali ke start.
rule-enter-six = Perlu angka { $face } untuk keluar dari start.
rule-sides = Dadunya bersisi { $sides }.
rule-sum = Satu lemparan adalah jumlah { $count } dadu bersisi { $sides }.
rule-no-die = Tidak ada dadu: tiap langkah maju satu kotak.
rule-throw-pick = Dua dadu dilempar, lalu kamu pilih yang dipakai.
rule-forks = Di simpang, kamu pilih jalanmu. Yang sisa langkahnya paling sedikit ada di depan.
rule-bump-start = Jika langkahmu berakhir di kotak pemain lain, dia ditendang ke start.
rule-gifts = Akhiri langkah di kado untuk mendapat item. Kamu bisa menyimpan { $most }, dan memakai satu sebelum tiap lemparan.
rule-item-shield = **Perisai** otomatis menahan ular atau dorongan berikutnya.
rule-item-boost = **Turbo** memajukanmu { $squares } kotak.
rule-item-push = **Dorongan** memundurkan lawan { $squares } kotak.
rule-item-swap = **Tukar posisi** membuatmu bertukar kotak dengan lawan.
rule-crooked = **DADUNYA CURANG.** Peluangnya: { $chances }.
rules-name-classic = aturan klasik
rules-name-plain = aturan polos
rules-name-cascade = aturan beruntun
rules-name-quick = aturan cepat
rules-name-party = aturan pesta
rules-name-tactics = aturan taktik
rules-name-power-ups = aturan power-up
rules-name-house = aturan khusus

## Common words

someone = Seseorang
untitled = Tanpa judul
over-a-trillion = lebih dari satu triliun
list-and = { $items } dan { $last }
list-or = { $items } atau { $last }
more-lines = …dan { $left } lainnya.
more-items = dan { $left } lainnya
duration-days = { $amount } hari
duration-hours = { $amount } jam
duration-minutes = { $amount } menit
duration-seconds = { $amount } detik
page-first = Awal
page-back = Mundur
page-next = Maju
page-last = Akhir
page-number = halaman { $page } dari { $pages }
button-cancel = Batal
button-show-board = Lihat papan
cancelled = Dibatalkan, jadi tidak ada yang berubah.

## Trouble that any command can meet

stale = Tombol itu sudah kedaluwarsa, jadi tidak terjadi apa-apa. Lihat keadaan game dengan `/snl board`.
unknown-control = Bot ini tidak mengenal perintah atau tombol itu. Lihat daftarnya di `/snl help`.
thread-closed = Thread ini dikunci dan ditutup, jadi tidak terjadi apa-apa. Moderator bisa membukanya lagi.
busy = Bot sedang sibuk dengan pekerjaan berat lain. Coba sebentar lagi.
too-slow = Bot terlambat membuka formulir itu. Coba lagi, ya.
not-moderator = Itu khusus moderator: anggota dengan izin Kelola Server atau role moderator server ini. Minta bantuan mereka.
bad-duration = “{ $text }” tidak bisa dipakai. Isi waktu dari { $least } sampai { $most } beserta satuannya, misalnya `10m`, `12h`, atau `2d`.
file-too-big = Terlalu besar: batasnya { $kilobytes } KB. Kirim yang lebih kecil.
download-failed = Bot gagal mengambil file itu dari Discord. Kirim lagi.
draft-gone = Pratinjau itu sudah dipakai, lebih dari seminggu, atau tergeser yang lebih baru. Jalankan lagi perintahnya.
slow-down = Terlalu banyak sekaligus. Coba lagi { $when }.
storage =
    { $trouble ->
        [full] Penyimpanan bot penuh, jadi tidak ada yang berubah. Coba lagi nanti.
        [locked] Database bot sedang sibuk, jadi tidak ada yang berubah. Coba sebentar lagi.
        [unavailable] Bot tidak bisa terhubung ke database, jadi tidak ada yang berubah. Coba sebentar lagi.
       *[unsure] Bot terputus dari database saat menyimpan. Cek dengan `/snl board` apakah yang tadi tercatat.
    }
unreadable = Data game ini rusak. Moderator bisa membebaskan channel dengan `/snl stop`.
set-aside = Game di channel ini tidak terbaca, jadi disisihkan untuk diperiksa pengelola bot. Mulai yang baru dengan `/snl new`.
bug = Ada yang salah pada bot. Lihat keadaan game dengan `/snl board`.
quote-reference = Jika terus terjadi, berikan kode `{ $reference }` kepada pengelola bot ini.

## Small print under a message

reply-lost = Ada balasan yang hilang di jalan. Aksinya tetap dihitung, satu kali.
opened-by = Dibuka oleh { $host }.
file-compressed = Agar muat dalam batas unggahan, file ini dikompres dengan gzip. Ekstrak dulu, misalnya dengan 7-Zip atau `gunzip`.
file-in-pieces = Agar muat dalam batas unggahan, file ini dikompres dengan gzip dan dibagi ke { $messages } pesan. Buka bagian berakhiran .001 dengan 7-Zip, atau gabungkan semuanya berurutan dengan `cat`.
file-not-allowed = File tidak terkirim: bot tidak punya izin Lampirkan File di sini. Moderator bisa memberikannya.
file-over-limit = File tidak terkirim: melebihi batas unggahan server ini.
picture-not-allowed = Tanpa gambar: bot tidak punya izin Lampirkan File di sini. Moderator bisa memberikannya.
picture-failed = Tanpa gambar: gagal dibuat.
picture-busy = Tanpa gambar: bot sedang sibuk. Coba minta sebentar lagi.
part-left-out = Sebagian tidak ditampilkan: bot tidak punya izin Sematkan Tautan di sini. Moderator bisa memberikannya.
refused-files = Discord menolak gambar atau file di pesan ini, jadi tidak disertakan.
refused-links = Discord menolak sebuah tautan di pesan ini, jadi tautannya tidak disertakan.
refused-words = Discord menolak beberapa kata di pesan ini, jadi nama, judul, dan catatan tidak disertakan. Moderator bisa memeriksa aturan AutoMod server.
refused-text = Discord menolak teks pesan ini. Tombolnya tetap berfungsi. Moderator bisa memeriksa aturan AutoMod server.
messages-waiting = Ada pesan yang tertahan, karena bot tidak boleh mengirim di sini. Moderator bisa memberinya izin Lihat Channel dan Kirim Pesan (dan Hubungkan, di channel suara), atau me-mention bot jika ini thread privat.
seen-by-one = Hanya kamu yang melihat ini, jadi tidak ada yang bisa bergabung: kamu tidak punya izin Gunakan Aplikasi Eksternal di sini. Moderator bisa memberikannya, atau menambahkan bot ke server.

## A server

welcome-heading = Ular Tangga sudah hadir
welcome-members = Tekan **Main**, atau ketik `/snl new` di channel mana saja. Selengkapnya ada di `/snl help`.
welcome-moderators = Moderator bisa menemukan papan, event, dan pengaturan di `/snl-mod`.
button-play = Main
channel-blocked = Bot tidak boleh mengirim pesan di { $channel }, jadi pesan untuk channel itu tertahan.
channel-blocked-to = { $moderator }, bot tidak boleh mengirim pesan di { $channel }, jadi pesan untuk channel itu tertahan.
channel-blocked-fix = Beri bot izin Lihat Channel dan Kirim Pesan (dan Hubungkan, di channel suara) di sana, atau mention bot di sana jika itu thread privat, dan pesannya akan menyusul. Jika channel sudah dihapus, pilih yang lain dengan `/snl-mod event review`.
settings-heading = Pengaturan server ini
settings-board = Papan default: { $board }
settings-rules = Aturan default: { $rules }
settings-style = Tampilan default: { $style }, tema { $theme }
settings-clock = Waktu giliran default: { $length }
settings-no-clock = Waktu giliran default: tanpa batas
settings-language = Bahasa pesan publik: { $language }
settings-no-language = Bahasa pesan publik: mengikuti bahasa server ini di Discord
settings-in-thread = Game baru dibuka di: thread tersendiri, jika bot boleh membuatnya
settings-in-channel = Game baru dibuka di: channel
settings-channels = Game diizinkan di: { $channels }
settings-every-channel = Game diizinkan di: semua channel
settings-channels-deleted = Game diizinkan di: ⚠️ tidak ada, karena channel terakhir di daftar sudah dihapus. Gunakan `add-channel`, atau `reset:channels` untuk semua channel.
settings-starters = Yang boleh membuka game: { $roles } dan moderator
settings-everyone-starts = Yang boleh membuka game: semua orang
settings-starters-deleted = Yang boleh membuka game: ⚠️ hanya moderator, karena role terakhir di daftar sudah dihapus. Gunakan `add-starter`, atau `reset:starters` untuk semua orang.
settings-daily = Harian dikirim ke: { $channel }, tiap tengah malam UTC. Matikan dengan `reset:daily`.
settings-no-daily = Harian dikirim ke: tidak ada
settings-pages-on = Halaman web untuk game: diizinkan
settings-pages-off = Halaman web untuk game: nonaktif
button-settings-pages-off = Matikan halaman web
button-settings-pages-on = Izinkan halaman web
settings-moderators = Moderator: anggota dengan izin Kelola Server
settings-moderators-and-role = Moderator: anggota dengan izin Kelola Server, dan { $role }
settings-allow-role = **Satu langkah lagi:** Discord menyembunyikan `/snl-mod` dari role itu sampai kamu mengizinkannya. Buka Pengaturan Server → Integrasi → aplikasi ini → `/snl-mod`, lalu tambahkan role-nya.
settings-how = Untuk mengubahnya, jalankan `/snl-mod settings` dengan opsi yang sesuai.
settings-last-channel = { $channel } adalah channel terakhir di daftar, jadi belum dihapus. Tanpa channel itu, game diizinkan di semua channel.
settings-last-starter = { $role } adalah role terakhir di daftar, jadi belum dihapus. Tanpa role itu, semua orang boleh membuka game.
button-settings-every-channel = Izinkan semua channel
button-settings-every-starter = Izinkan semua orang membuka game

## Playing

play-former-player = Mantan pemain
play-bot = Bot { $number }
play-strong-bot = Bot jago { $number }
play-full-stop = { $sentence }.
play-picture = **{ $board }**, setelah { $rolls } lemparan
play-alt-board = Papan { $board }, { $size } kotak.
play-alt-token = { $name } ada di kotak { $square }.
play-grid-window = Kotak { $first } sampai { $last } dari { $size }
play-seal = Dadu sudah disegel, bisa dicek setelah game: `{ $hash }`
play-standings = Klasemen
play-standings-empty = Belum ada yang melempar.
play-place-on = { $name } di { $square }
play-place-steps = sisa { $steps } langkah
play-place-start = { $name } di start
play-place-finished = { $name } finis
play-place-left = { $name } keluar
play-place-kicked = { $name } dikeluarkan
play-place-missed = { $name } absen tiga giliran
play-place-out = { $name } gugur
play-place-proofs = { $proofs } bukti disetujui
button-play-key = Legenda
button-play-log = Log
button-play-verify = Cek
button-play-standings = Klasemen
button-play-as-text = Teks
button-play-refresh = Segarkan
button-play-last-game = Game terakhir

## Why a move or a command was refused

play-task-open = Kerjakan tugasmu dulu. Lihat dengan `/snl task`, lalu kirim bukti dengan `/snl submit`.
play-no-task = Kamu sedang tidak punya tugas. Ambil yang berikutnya dengan `/snl roll`.
play-proof-waiting = Bukti tugasmu menunggu ditinjau. Kamu akan dikabari setelah ada keputusan.
play-no-proof = Tidak ada bukti mereka yang menunggu. Lihat antreannya dengan `/snl-mod event queue`.
play-no-rerolls = Jatah lempar ulangmu habis. Kerjakan tugasnya, lalu kirim bukti dengan `/snl submit`.
play-no-skips = Jatah skip-mu habis. Kerjakan tugasnya, lalu kirim bukti dengan `/snl submit`.
play-not-skippable = Tugas di perhentian atau kotak terakhir tidak bisa di-skip. Kirim bukti dengan `/snl submit`.
play-not-rerollable = Lempar ulang tidak bisa membawamu keluar dari kotak ini, jadi tugasnya harus dikerjakan. Tidak ada jatah yang terpakai.
play-not-free-yet =
    { $what ->
        [skip] Belum bisa: kamu boleh skip tugas ini { $when }, pada { $date }.
       *[reroll] Belum bisa: kamu boleh lempar ulang { $when }, pada { $date }.
    }
play-enough-waiting = Bukti yang menunggu ditinjau sudah cukup untuk tugas ini. Simpan buktimu, dan kirim jika nanti masih kurang.
play-nothing-to-undo = Tidak ada yang bisa diurungkan: hanya bisa mundur satu langkah. Taruh bidak di kotak lain dengan `/snl-mod event move`.
play-still-playing = Anggota itu sudah ikut event, jadi tidak perlu apa-apa lagi.
play-off-board = Kotak itu tidak bisa dipakai. Pilih paling tinggi { $square }.
play-no-game = Tidak ada game di channel ini. Buka dengan `/snl new`, atau main sendiri dengan `/snl daily`.
play-event-over = **{ $event }** sudah berakhir. `/snl standings` menampilkan hasilnya, dan `/snl new` membuka game.
play-event-elsewhere = Tidak ada game di channel ini. Untuk event, buka { $channels }. Untuk game-mu sendiri, gunakan `/snl new`.
play-games-in-threads = Tidak ada game langsung di channel ini. Untuk game di thread, buka { $channels }. Untuk game-mu sendiri, gunakan `/snl new`.
play-played-elsewhere = Game itu dimainkan di { $channel }, jadi tombolnya hanya berfungsi di sana.
play-finished = Kamu sudah sampai finis. Lihat posisi yang lain dengan `/snl standings`.
play-game-open = Sudah ada game di channel ini. Lihat dengan `/snl board`; host atau moderator bisa mengakhirinya dengan `/snl stop`. Game kedua perlu channel atau thread lain.
play-over = Game itu sudah selesai. Buka yang baru dengan `/snl new`.
play-not-started = Game belum dimulai. Host memulainya dengan `/snl start`.
play-already-started = Game sudah dimulai. Lihat dengan `/snl board`.
play-paused = Game sedang dijeda. Host atau moderator bisa melanjutkannya dengan `/snl resume` di channel game itu.
play-pick-first = Kamu sudah melempar. Pilih langkahmu di papan.
play-not-your-pick = Hanya { $name } yang bisa memilih jalan itu.
play-not-paused = Game tidak sedang dijeda. Lihat dengan `/snl board`.
play-nobody-seated = Belum ada yang bergabung. Ambil kursi dengan `/snl join`.
play-not-seated = Kamu belum bergabung. Ambil kursi dengan `/snl join`.
play-not-playing = Kamu tidak ikut game ini, jadi tidak perlu keluar.
play-out = Kamu sudah tidak bermain di game ini. Tonton dengan `/snl board`.
play-already-seated = Kamu sudah punya kursi. Lihat game dengan `/snl board`.
play-not-your-turn = Sekarang giliran { $name }. Lempar saat papan menyebut namamu.
play-not-host = Hanya host atau moderator yang bisa melakukannya. Minta bantuan mereka.
play-not-host-named = Hanya host, { $name }, atau moderator yang bisa melakukannya. Minta bantuan mereka.
play-target-not-seated = Anggota itu tidak bermain di game ini. Lihat pemainnya dengan `/snl board`.
play-not-yet = Belum bisa: kamu boleh melempar { $when }, pada { $date }.

## Help

help-heading = Ular Tangga
help-aim = Adu cepat ke kotak terakhir. 🪜 Tangga membawamu naik, 🐍 ular membawamu turun.
help-new = `/snl new` membuka game di channel ini
help-join = `/snl join` untuk ikut main
help-roll = `/snl roll` melempar dadu saat giliranmu
help-board = `/snl board` menampilkan posisi semua pemain
help-that-is-all = Cukup itu saja, dan semuanya juga bisa lewat tombol.
help-alone = **Main sendiri:** `/snl daily` adalah papan dua menit yang baru tiap hari, dengan dadu yang sama untuk semua.
help-during = **Selama game:** `/snl log`, `/snl odds`, `/snl leave`, `/snl pings`
help-host = **Untuk host game:** `/snl start`, `/snl pause`, `/snl resume`, `/snl kick`, `/snl stop`
help-afterwards = **Setelah game:** `/snl verify` mengecek dadu. `/snl stats`, `/snl top`, dan `/snl history` mencatat skor, dan `/snl forget` menghapusmu dari sana.
help-events = **Dalam event komunitas:** `/snl standings`, dan dalam lomba `/snl task` serta `/snl submit`
help-moderators = **Untuk moderator:** `/snl-mod` berisi papan, pengaturan, dan event.
help-privacy = Kebijakan privasi
help-terms = Ketentuan layanan
help-support = Bantuan

## The key to a board

key-kind-ladder = Tangga
key-kind-snake = Ular
key-kind-teleport = Teleport berlaku dua arah
key-kind-spring = Pegas mengulang langkahmu
key-kind-freeze = Kotak beku menahan satu giliran, atau sebanyak yang tertera
key-kind-stop = Perhentian tak bisa dilewati
key-kind-gift = Kado berisi item
key-kind-fork = Simpang, tempat kamu memilih jalan
key-kind-join = Cabang yang menyatu lagi
key-jump = { $at } ke { $to }
key-under-grid = { $kind }: { $squares }
key-spoken = { $kind }: { $squares }.
key-line = **{ $kind }:** { $squares }.
key-size = **{ $board }** punya { $size } kotak.
key-nearest = Ini { $shown } kotak khusus yang terdekat dengan kotak { $square }.
key-grid = { $finish } adalah finis, dan { $shared } berarti beberapa pemain. Label baris menunjukkan kotak paling kiri dan arahnya.
key-trail = { $start } adalah awal langkah terakhir, dan { $up } atau { $down } tempat bidak naik atau turun.
key-items = Item: { $shield } perisai, { $boost } turbo, { $push } dorongan, { $swap } tukar posisi.
key-rules = Game ini memakai { $rules }:

## Tokens

token-red-circle = Lingkaran merah
token-blue-diamond = Wajik biru
token-green-heart = Hati hijau
token-star = Bintang
token-grapes = Anggur
token-orange-square = Persegi oranye
token-blossom = Bunga sakura
token-top-hat = Topi pesulap
token-whale = Paus
token-moon = Bulan
token-mushroom = Jamur
token-rocket = Roket
token-none-yet = Pilih bidak, dan itu jadi milikmu di tiap game bergiliran.
token-yours = Bidakmu **{ $token }**.
token-kept = Bidak di game yang sedang berjalan tidak berubah, jadi di game ini kamu tetap { $token }.
token-for-now = Di game ini, untuk sementara bidakmu { $token }.
token-taken = Sudah dipakai pemain lain, jadi di game ini bidakmu { $token }.
token-placeholder = Pilih bidak
token-any = Mana saja yang tersedia
button-token = Bidak

## A move

move-rolled = { $name } dapat { $roll }: { $steps }.
move-boosted = { $name } pakai turbo: { $steps }.
move-picked-way = { $name } dapat { $roll } dan memilih jalan: { $steps }.
log-rolled-to-fork = { $name } dapat { $roll } dan sampai di simpang.
log-rerolled-to-fork = { $name } lempar ulang, dapat { $roll }, dan sampai di simpang.
log-at-fork = { $name } sampai di simpang.
move-advanced = { $name } maju: { $steps }.
move-rerolled = { $name } lempar ulang, dapat { $roll }: { $steps }.
move-rolled-by-bot = Bot melempar { $roll } untuk { $name }: { $steps }.
move-rolled-by-player = { $helper } melempar { $roll } untuk { $name }: { $steps }.
move-die-double = { $face } (kembar)
move-die-alike = { $face } (atau { $other })
move-die-picked = { $face } (bukan { $other })
move-step-walk = dari { $from } ke { $to }
move-step-via = { $step } lewat { $square }
move-step-walk-on = lanjut ke { $to }
move-step-bounce = { $from } → { $last } lalu memantul ke { $to }
move-step-bounce-spoken = dari { $from } ke { $last } lalu memantul ke { $to }
move-step-bounce-on = lanjut ke { $last } lalu memantul ke { $to }
move-step-stay = lebih dari { $last }, jadi tetap di { $to }
move-step-stay-brief = kelebihan, tetap di { $to }
move-step-wait = perlu { $face } untuk keluar dari start
move-step-forfeit = tiga kali { $face }, jadi tetap di { $to }
move-step-restart = tiga kali { $face }, jadi dari { $from } kembali ke start
move-step-ladder = naik tangga ke { $to }
move-step-snake = turun ular ke { $to }
move-step-teleport = teleport ke { $to }
move-step-spring = kena pegas
move-step-freeze = beku { $turns } giliran
move-step-stop = perhentian
move-step-shield = ular menggigit perisai
move-step-more = dan seterusnya
move-face-again = Dapat { $face }, lempar lagi.
move-again = Lempar lagi.
move-bumps = { $name } ditendang ke start.
move-sits-out = { $name } beku dan menunggu { $turns } giliran.
move-many-sit-out = { $players } pemain yang beku dilewati.
move-note = “{ $text }”

## Remarks after a move

cheer-climb-1 = Naiknya mantap!
cheer-climb-2 = Setinggi langit!
cheer-climb-3 = Melesat!
cheer-climb-4 = Lompatan besar!
cheer-climb-5 = Lepas landas!
cheer-climb-6 = Jalan pintas!
cheer-climb-7 = Terbang tinggi!
cheer-fall-1 = Aduh!
cheer-fall-2 = Terjun bebas!
cheer-fall-3 = Sakitnya!
cheer-fall-4 = Merosot jauh!
cheer-fall-5 = Ditelan bulat-bulat!
cheer-fall-6 = Sadis!
cheer-fall-7 = Yah, apes!
cheer-lead-taken-1 = Pemimpin baru!
cheer-lead-taken-2 = Merebut puncak!
cheer-lead-taken-3 = Paling depan!
cheer-lead-taken-4 = Kini nomor satu!
cheer-lead-taken-5 = Menyalip semua!
cheer-lead-taken-6 = Kini memimpin!
cheer-lead-taken-7 = Berbalik unggul!
cheer-lead-lost-1 = Tersalip!
cheer-lead-lost-2 = Tak lagi pertama!
cheer-lead-lost-3 = Puncak melayang!
cheer-lead-lost-4 = Turun takhta!
cheer-lead-lost-5 = Tak lagi memimpin!
cheer-lead-lost-6 = Tergeser!
cheer-lead-lost-7 = Keunggulan sirna!
cheer-by-snake-1 = Lolos dari ular!
cheer-by-snake-2 = Ularnya meleset!
cheer-by-snake-3 = Fiuh, selamat!
cheer-by-snake-4 = Nyaris digigit!
cheer-by-snake-5 = Untung tak digigit!
cheer-by-snake-6 = Hampir jadi mangsa!
cheer-by-snake-7 = Sss… tidak kena!
cheer-by-finish-1 = Kurang satu!
cheer-by-finish-2 = Tinggal satu!
cheer-by-finish-3 = Satu lagi!
cheer-by-finish-4 = Selangkah lagi!
cheer-by-finish-5 = Di depan mata!
cheer-by-finish-6 = Sisa satu kotak!
cheer-by-finish-7 = Nyaris finis!

## What the next roll may meet

ahead-list = Di depan: { $rolls }
ahead-nothing = Di depan: hanya kotak biasa
ahead-no-jump = Di depan: tanpa lompatan/perhentian
ahead-wins = **{ $faces }** { $icon } menang
ahead-to = **{ $faces }** { $icon } ke { $to }
ahead-on = **{ $faces }** { $icon } di { $to }
ahead-enters = **{ $faces }** keluar dari start
ahead-restart = **{ $faces }** kembali ke start
ahead-forfeit = **{ $faces }** hangus
ahead-fork = **{ $faces }** { $icon } pilih jalan
ahead-spoken-nothing = Hanya ada kotak biasa dalam jarak satu lemparan.
ahead-spoken-fork = Jika dapat { $face }, kamu pilih jalan di simpang.
ahead-spoken-wins = Jika dapat { $face }, menang.
ahead-spoken-finishes = Jika dapat { $face }, sampai finis.
ahead-spoken-ladder = Jika dapat { $face }, naik tangga ke { $to }.
ahead-spoken-snake = Jika dapat { $face }, kena ular dan turun ke { $to }.
ahead-spoken-teleport = Jika dapat { $face }, teleport ke { $to }.
ahead-spoken-spring = Jika dapat { $face }, kena pegas dan sampai di { $to }.
ahead-spoken-freeze = Jika dapat { $face }, beku di { $to }.
ahead-spoken-stop = Jika dapat { $face }, berhenti di { $to }.
ahead-spoken-gift = Jika dapat { $face }, menemukan kado di { $to }.
ahead-spoken-shield = Jika dapat { $face }, kena ular di { $to } dan perisai terpakai.
ahead-spoken-restart = Jika dapat { $face }, kembali ke start.
ahead-spoken-forfeit = Jika dapat { $face }, lemparan hangus.
ahead-spoken-enters = Hanya bisa keluar dari start dengan angka { $face }.

## Picking one of two dice

pick-prompt = Kamu dapat { $first } dan { $second }. Pilih satu.
pick-bumps = Angka { $face } menendang { $name }.
pick-again = Pilih { $face }, lempar lagi.
pick-rolled = Kamu dapat **{ $face }**.
pick-way = Pilih jalanmu.
pick-way-bumps = Langkah ke { $to } menendang { $name }.
pick-list = Pilih langkahmu
pick-with-steps = { $pick } · sisa { $steps }
pick-start-square = start
pick-stay = { $face }: diam
pick-finish = { $face }: finis
pick-restart = { $face }: kembali ke start
pick-walk = { $face }: ke { $to }
pick-bounce = { $face }: pantul ke { $to }
pick-ladder = { $face }: tangga ke { $to }
pick-snake = { $face }: ular ke { $to }
pick-teleport = { $face }: teleport ke { $to }
pick-spring = { $face }: pegas ke { $to }
pick-freeze = { $face }: beku di { $to }
pick-stop = { $face }: berhenti di { $to }
pick-gift = { $face }: kado di { $to }
pick-shield = { $face }: pakai perisai di { $to }

## Items

item-shield = perisai
item-boost = turbo { $squares } kotak
item-push = dorongan { $squares } kotak
item-swap = tukar posisi
item-skip = satu skip
item-reroll = satu lempar ulang
item-hand = punya { $items }
item-reward = Imbalan: { $item }.
item-reward-first = Imbalan, hanya untuk yang pertama selesai: { $item }.
item-effect-shield = Item ini menahan ular atau dorongan berikutnya.
item-effect-boost = Pakai sebelum melempar untuk maju sejauh itu.
item-effect-push = Pakai untuk memundurkan lawan sejauh itu.
item-effect-swap = Pakai sebelum melempar untuk bertukar kotak dengan lawan.
item-gives = imbalan { $item }
item-gives-first = imbalan { $item } untuk yang pertama
item-earned = Imbalannya { $item }.
item-hand-was-full = Seharusnya dapat { $item }, tapi tempat item sudah penuh.
item-found = Kadonya berisi { $item }.
item-not-found = Tidak ada tempat untuk kado.
item-pushed-1 = { $name } mendorong { $rival } dari { $from } ke { $to }!
item-pushed-2 = { $name } menyikut { $rival } dari { $from } ke { $to }!
item-pushed-3 = { $name } menjegal, { $rival } terguling dari { $from } ke { $to }!
item-swapped-1 = Tukar! { $name } ambil { $from }, { $rival } kebagian { $to }.
item-swapped-2 = { $name } merebut { $from }, { $rival } ditinggal di { $to }!
item-blocked-1 = { $name } mendorong, tapi { $rival } punya perisai!
item-blocked-2 = Trang! { $name } cuma memecahkan perisai { $rival }.
item-blocked-3 = { $name } terpental dari perisai { $rival }!
item-push-waits = { $name } memakai dorongan terhadap { $rival }. Efeknya berlaku begitu { $rival } selesai di kotaknya.
item-swap-waits = { $name } memakai tukar posisi dengan { $rival }. Efeknya berlaku begitu { $rival } selesai di kotaknya.
item-incoming = Lawan memakai { $item } terhadapmu. Efeknya berlaku begitu kamu selesai di kotak ini.
item-swap-holds = Lemparan menunggu tukar posisi.
item-returned = { $name } mendapat kembali { $item }, yang tak sempat mengenai { $rival }.
item-undone = { $name } kembali berada di { $to }.
item-aim-push = Dorong siapa mundur { $squares } kotak?
item-aim-swap = Tukar posisi dengan siapa?
item-aim-list = Pilih lawan
item-target = { $name } di { $square }
item-target-shielded = { $target }, berperisai
button-item-boost = Turbo
button-item-push = Dorong
button-item-swap = Tukar
button-item-back = Kembali
button-item-call-off = Batalkan tukar posisi
item-refused-none = Kamu sudah tidak punya item itu. Item milikmu ada di `/snl board`.
item-refused-not-yours = Item itu milik orang lain. Milikmu ada di `/snl board`.
item-refused-played = Kamu sudah memakai item. Lempar dulu sebelum memakai yang lain.
item-refused-forbidden = Event ini tidak mengizinkan item untuk menyerang lawan.
item-refused-task-first = Selesaikan tugasmu dulu. Item itu bisa dipakai sebelum lemparan berikutnya.
item-refused-bad-target = Itu tidak akan memindahkannya. Tekan item itu lagi, lalu pilih lawan lain.
item-refused-no-target = Saat ini tidak ada yang akan berpindah, jadi item itu tetap kamu simpan.
item-refused-hand-full = Dia sudah punya { $most } item. Salah satunya harus dipakai dulu.
item-refused-swap-waiting = Tukar posisimu menunggu sampai lawan selesai di kotaknya, begitu juga lemparanmu. Kamu bisa membatalkannya dan tetap menyimpan item itu.

## The log

log-heading = Log { $game }
log-empty = Belum terjadi apa-apa.
log-more = …{ $lines } baris lagi di `/snl log`
log-started = Game dimulai.
log-autoplay-on = { $name } memakai mode otomatis.
log-autoplay-off = { $name } mematikan mode otomatis.
log-autoplay-forced = Mode otomatis { $name } dimatikan, karena game ini sudah berjalan sendiri ratusan langkah tanpa selesai.
log-joined-late = { $name } bergabung, dari start.
log-out-of-time = { $name } kehabisan waktu.
log-left = { $name } keluar dari game.
log-kicked = { $name } dikeluarkan dari game.
log-kicked-by = { $name } dikeluarkan dari game oleh { $actor }.
log-missed = { $name } absen tiga giliran berturut-turut dan gugur.
log-missed-by = { $name } absen tiga giliran, dan dicoret oleh { $actor }.
log-submitted = { $name } mengirim bukti.
log-reviewed =
    { $verdict ->
       *[approved] Bukti dari { $name } disetujui.
        [rejected] Bukti dari { $name } ditolak.
    }
log-reviewed-by =
    { $verdict ->
       *[approved] Bukti dari { $name } disetujui oleh { $actor }.
        [rejected] Bukti dari { $name } ditolak oleh { $actor }.
    }
log-counted =
    { $verdict ->
       *[approved] Bukti dari { $name } disetujui, totalnya kini { $done }.
        [rejected] Bukti dari { $name } ditolak, totalnya { $done }.
    }
log-counted-by =
    { $verdict ->
       *[approved] Bukti dari { $name } disetujui oleh { $actor }, totalnya kini { $done }.
        [rejected] Bukti dari { $name } ditolak oleh { $actor }, totalnya { $done }.
    }
log-skipped = { $name } men-skip tugas.
log-skipped-free = { $name } men-skip tugas, setelah masa tunggu.
log-waived = Tidak ada yang perlu dikerjakan { $name } di sana.
log-resumed = Game dilanjutkan.
log-resumed-by = Game dilanjutkan oleh { $actor }.
log-finished = { $name } sampai finis.
log-wins = { $name } menang!
log-wins-early = { $name } menang.
log-wins-by-default = { $name } menang WO.
log-nobody-else = Tidak ada lagi yang masih bermain.
log-ended-idle-by = { $actor } mengakhiri game, karena tidak dimainkan selama 15 menit.
log-ended-won = Game selesai.
log-ended-default = Semua pemain lain keluar.
log-ended-deserted = Game berakhir karena tidak ada pemain tersisa.
log-ended-stopped = Game dihentikan.
log-ended-idle = Game ditutup karena tidak ada yang bermain.
log-ended-gone = Game berakhir karena channel atau servernya sudah tidak ada.
log-ended-time = Event telah berakhir.

## What moderators did

deed-with-reason = { $sentence }: { $reason }
deed-unknown-moderator = Seorang moderator
deed-paused = Game dijeda
deed-paused-by = Game dijeda oleh { $actor }
deed-stopped = { $moderator } menghentikan game
deed-ended = { $moderator } mengakhiri event
deed-moved = { $moderator } memindahkan { $name } dari { $from } ke { $to }
deed-readmitted = { $moderator } memasukkan kembali { $name }
deed-reopened = { $moderator } membatalkan penolakan bukti dari { $name }
deed-revoked = { $moderator } menolak bukti dari { $name }, yang tadi di { $from } dan kini kembali ke { $to }
deed-restored = { $moderator } membatalkan penolakan bukti dari { $name }, yang mendapat semuanya kembali dan berada di { $to }
deed-undid =
    { $what ->
        [roll] { $moderator } mengurungkan lemparan terakhir { $name }, yang tadi di { $from } dan kini di { $to }
        [approval] { $moderator } mengurungkan persetujuan bukti dari { $name } di { $to }
        [skip] { $moderator } mengurungkan skip { $name } di { $to }
        [move] { $moderator } mengurungkan pemindahan { $name }, yang tadi di { $from } dan kini di { $to }
       *[step] { $moderator } mengurungkan langkah terakhir { $name }, yang kini di { $to }
    }
deed-gave-skips = { $moderator } memberikan { $skips } skip kepada { $name }
deed-gave-rerolls = { $moderator } memberikan { $rerolls } lempar ulang kepada { $name }
deed-gave-both = { $moderator } memberikan { $skips } skip dan { $rerolls } lempar ulang kepada { $name }
deed-took-skips = { $moderator } menarik kembali { $skips } skip dari { $name }
deed-took-rerolls = { $moderator } menarik kembali { $rerolls } lempar ulang dari { $name }
deed-took-both = { $moderator } menarik kembali { $skips } skip dan { $rerolls } lempar ulang dari { $name }
deed-added-player = { $moderator } menambahkan { $name }
deed-removed-player = { $moderator } mengeluarkan { $name }
deed-joined-team =
    { $who ->
       *[known] { $member } bergabung dengan { $team }
        [unknown] Seorang anggota bergabung dengan { $team }
    }
deed-left-team =
    { $who ->
       *[known] { $member } keluar dari { $team }
        [unknown] Seorang anggota keluar dari { $team }
    }
deed-put-on-team =
    { $who ->
       *[known] { $moderator } memasukkan { $member } ke { $team }
        [unknown] { $moderator } memasukkan seorang anggota ke { $team }
    }
deed-removed-from-team =
    { $who ->
       *[known] { $moderator } mengeluarkan { $member } dari { $team }
        [unknown] { $moderator } mengeluarkan seorang anggota dari { $team }
    }
deed-removed-from-event =
    { $who ->
       *[known] { $moderator } mengeluarkan { $member } dari event
        [unknown] { $moderator } mengeluarkan seorang anggota dari event
    }
deed-host-passed = { $name } kini menjadi host
deed-rules-set = { $moderator } memilih { $rules }
deed-board-set = { $moderator } memilih papan { $board }
deed-style-set = { $moderator } memilih gaya “{ $style }”
deed-gave-item = { $moderator } memberikan { $item } kepada { $name }
deed-took-item = { $moderator } menarik kembali { $item } dari { $name }
deed-recalled = { $moderator } mengurungkan { $item } oleh { $name } terhadap { $rival }, dan mengembalikan itemnya
deed-team-set = { $moderator } mengatur { $team }
deed-captains-set = { $moderator } mengubah kapten { $team }
deed-team-added = { $moderator } menambahkan tim { $team }
deed-team-renamed = { $moderator } mengganti nama tim { $former } menjadi { $team }
deed-task-set = { $moderator } mengedit tugas di kotak { $square }
deed-stop-set = { $moderator } menjadikan kotak { $square } perhentian
deed-stop-cleared = { $moderator } menghapus perhentian di kotak { $square }
deed-sheet-imported = { $moderator } mengimpor lembar revisi
deed-review-moved = { $moderator } memindahkan peninjauan ke channel lain
deed-rescheduled =
    { $ends ->
        [at] { $moderator } mengubah jadwal, sehingga event berakhir pada { $end }
        [after] { $moderator } mengubah jadwal, sehingga event berakhir { $length } setelah dimulai
       *[open] { $moderator } mengubah jadwal
    }
deed-rescheduled-start =
    { $ends ->
        [at] { $moderator } mengubah jadwal, sehingga event dimulai pada { $start } dan berakhir pada { $end }
        [after] { $moderator } mengubah jadwal, sehingga event dimulai pada { $start } dan berakhir { $length } setelahnya
       *[open] { $moderator } mengubah jadwal, sehingga event dimulai pada { $start }
    }
deed-end-fixed = Event berakhir pada { $end }

## The result

result-lobby-idle = Lobi ditutup karena game tidak kunjung dimulai. Buka yang baru dengan `/snl new`.
result-lobby-closed = Lobi sudah ditutup. Buka yang baru dengan `/snl new`.
result-wins = { $name } menang!
result-wins-by-default = { $name } menang WO
result-length = { $game }, { $rolls } lemparan.
result-more-players = Semua { $players } pemain ada di Klasemen.
button-result-rematch = Main lagi
button-result-replay = Tayangan
button-result-story = Kisah
result-turning-point = **Titik balik:** { $name }, { $from } ke { $to }.
result-turning-roll = **Titik balik, lemparan ke-{ $number }:**
result-swing = Peluang { $name }: dari { $before } jadi { $after }.
result-luck = Hoki
result-luckiest = Paling hoki
result-least-unlucky = Paling tak apes
result-unluckiest = Paling apes
result-least-lucky = Kalah hoki
result-luck-saved = **{ $label }:** { $name } hemat { $turns } giliran.
result-luck-lost = **{ $label }:** { $name } rugi { $turns } giliran.
result-luck-average = **{ $label }:** nasib { $name } biasa saja.
result-even-saved = **Hoki:** imbang. Tiap pemain hemat { $turns } giliran.
result-even-lost = **Hoki:** imbang. Tiap pemain rugi { $turns } giliran.
result-even-average = **Hoki:** imbang. Nasib tiap pemain biasa saja.
result-picks = **Rugi giliran karena pilihan:** { $players }.
result-costliest = **Paling rugi:** { $name } pilih { $face } di { $square }.
result-better-pick = Angka { $face } lebih hemat { $turns } giliran.
result-costliest-way = **Paling rugi:** { $name } melangkah dari { $from } ke { $to }.
result-better-way = Langkah ke { $to } lebih hemat { $turns } giliran.
result-no-chart = Karena ada tendangan, peluang persis dan grafik tidak tersedia. Giliran dihitung seolah tiap pemain main sendiri.
result-no-chart-items = Karena ada item, peluang persis dan grafik tidak tersedia. Keberuntungan hanya dihitung dari dadu.
result-chart-alt = Grafik peluang menang tiap pemain, lemparan demi lemparan.
result-chart-alt-best-play = Grafik peluang menang tiap pemain jika bermain optimal, lemparan demi lemparan.
result-chart-peak = Peluang tertinggi { $name }: { $chance }.
result-replay = **Tayangan ulang { $board }**, { $rolls } lemparan
result-replay-alt = Animasi seluruh { $rolls } lemparan di papan { $board }. Versi teksnya ada di log.

## The lobby of a game in turns

lobby-heading = Ular Tangga: { $board }
lobby-aim = Yang pertama sampai di kotak { $square } menang, dengan { $rules }:
lobby-clock = Waktumu { $length } per giliran, lalu bot melempar untukmu. Absen tiga kali berturut-turut berarti gugur.
lobby-cannot-post = Bot tidak bisa mengirim pesan sendiri di sini, jadi baru melempar untukmu saat pemain lain beraksi.
lobby-host = { $name } (host)
lobby-rematch = **Main lagi!** Menunggu { $players }.
lobby-invited = { $players }: ini ping yang diminta untuk game ini.
lobby-how = Tekan **Gabung** untuk ikut main. Host menekan **Mulai**.
lobby-closes = Ditutup { $when } jika tidak dimulai.
lobby-change-rules = Ubah aturan
lobby-change-board = Ubah papan
lobby-change-style = Ubah gaya
lobby-choice-minutes = { $choice } · { $minutes } menit berempat
lobby-board-classic = { $size } kotak, papan yang dikenal semua orang
lobby-board-sprint = { $size } kotak, untuk main sebentar
lobby-board-odyssey = { $size } kotak, naiknya tinggi dan jatuhnya jauh
lobby-board-carnival = { $size } kotak, dengan teleport, pegas, dan kotak beku
lobby-board-crossroads = { $size } kotak dengan simpang: pendek tapi berisiko, atau panjang tapi aman
lobby-board-saved = { $size } kotak, dibuat di server ini
lobby-style-emoji = papan kecil yang langsung berubah
lobby-style-picture = papan bergambar dengan avatar kalian, sedikit lebih lambat
lobby-style-text = hanya kalimat, untuk pembaca layar
button-lobby-join = Gabung
button-lobby-start = Mulai
button-lobby-add-bot = + Bot
button-lobby-leave = Keluar
button-lobby-play-bot = Lawan bot
button-lobby-call-me = Ping aku di game berikutnya
button-lobby-add-strong-bot = + Bot jago
button-lobby-remove-bot = Hapus bot
lobby-thread-name = { $board } bersama { $host }
lobby-thread-opened = { $name } membuka game { $board } di { $channel }. Ayo gabung di sana.
lobby-channel-taken = Sudah ada game di channel ini. Lihat dengan `/snl board`; host atau moderator bisa mengakhirinya dengan `/snl stop`. Game-mu bisa dibuka di thread tersendiri.
lobby-channel-abandoned = Ada game di channel ini, tapi sudah 15 menit tidak dimainkan. Kamu bisa mengakhirinya secara permanen dan membuka game-mu.
lobby-channel-abandoned-or-thread = Ada game di channel ini, tapi sudah 15 menit tidak dimainkan. Kamu bisa mengakhirinya secara permanen dan membuka game-mu, atau membuka game-mu di thread.
button-lobby-thread = Buka thread
button-lobby-end = Akhiri
lobby-watching = Kamu tidak ikut game ini, dan sudah terlambat untuk bergabung. Aku bisa mem-ping kamu saat game berikutnya dibuka di channel ini.
lobby-may-join = Kamu tidak ikut game ini. Selama belum ada yang sampai separuh jalan, kamu masih bisa bergabung dari start.
lobby-call-on = Kamu akan di-ping sekali, saat game berikutnya dibuka di channel ini.
lobby-call-off = Kamu tidak akan di-ping untuk game berikutnya.
lobby-calls-full = Peminatnya sudah melebihi kursi game berikutnya. Buka game sendiri dengan `/snl new thread:true`.
lobby-not-alone = Baru saja ada yang bergabung. Tekan **Mulai**, atau **+ Bot** dulu.
lobby-alone = Belum ada orang lain yang bergabung. Tunggu dulu, tekan **Lawan bot**, atau main sendiri dengan `/snl start`.
lobby-host-starts = Kamu sudah dapat kursi. Tunggu host memulai game.
lobby-host-starts-named = Kamu sudah dapat kursi. Tunggu host, { $name }, memulai game.
lobby-anyone-starts = Kalau lima menit tidak ada apa-apa, siapa pun yang punya kursi bisa memulainya.
lobby-kicked = Kamu dikeluarkan dari game ini, jadi tidak bisa bergabung lagi. Ikut yang berikutnya saja.
lobby-crooked-sides = `sides` hanya untuk dadu standar. Kosongkan salah satu: `dice` atau `sides`.
lobby-unknown-die = Itu bukan dadu. Ketik nama seperti `lucky`, `none`, hingga 6 dadu dengan jumlah maksimal 40 seperti `2d6`, atau hingga 20 bobot bilangan bulat seperti `19:19:19:3`.
lobby-in-thread = Lobimu masih menunggu di { $channel }. Mainkan, atau tutup di sana dengan `/snl stop`.
lobby-no-bot = Tidak ada bot di lobi ini. Tambahkan dengan **+ Bot**.
lobby-not-abandoned = Game itu dimainkan lagi, jadi tetap berlanjut. Lihat dengan `/snl board`.
lobby-no-thread-here = Bot tidak bisa membuka thread di sini. Kosongkan `thread`, atau gunakan channel teks server tempat bot punya izin Buat Thread Publik dan Kirim Pesan di Thread.
lobby-thread-failed = Discord tidak membuka thread-nya, jadi game batal dibuka. Coba lagi, atau gunakan `thread:false`.
lobby-thread-underway = Thread untukmu sedang dibuka. Sebentar lagi muncul di channel ini.
lobby-full = Semua 12 kursi sudah terisi. Buka game kedua dengan `/snl new thread:true`.

## The board of a game in turns

turn-heading-spoken = **{ $board }** punya { $size } kotak, dengan { $rules }.
turn-crooked-spoken = Dadunya curang.
turn-crooked = dadu curang
turn-place = { $name } di { $square }
turn-place-frozen = { $name } di { $square }, beku { $turns } giliran
turn-place-out = { $name } gugur
turn-spoken-start = { $name } ada di start
turn-spoken-start-frozen = { $name } ada di start, beku { $turns } giliran
turn-spoken-place = { $name } ada di { $square }
turn-spoken-place-frozen = { $name } ada di { $square }, beku { $turns } giliran
turn-spoken-finished = { $name } sudah finis
turn-note-autoplay = (otomatis)
turn-note-away = (absen)
turn-note-last-miss = (nyaris gugur)
turn-yours = **Giliranmu,** { $name }.
turn-clock = Waktu habis { $when }.
turn-last-miss = Sekali lagi absen, kamu gugur.
turn-last-absence = Jika absen lagi, kamu bisa dicoret.
turn-paused-roll = **Dijeda.** Host bisa melanjutkan, lalu { $name } melempar.
turn-paused-pick = **Dijeda.** Host bisa melanjutkan, lalu { $name } pilih langkah.
button-turn-roll = Lempar
button-turn-picture = Gambar
button-turn-odds = Peluang
button-turn-resume = Lanjut
button-turn-autoplay = Otomatis
button-turn-take-over = Ambil alih
button-turn-roll-for = Wakili lempar
button-turn-drop = Coret { $name }
button-turn-pings-off = Matikan ping
turn-board-moved = Game pindah ke bawah.
turn-pings-on = Kamu akan di-ping saat game menunggumu.
turn-pings-off = Kamu tidak akan di-ping saat giliranmu. Nyalakan lagi dengan `/snl pings`.
turn-only = Itu hanya untuk game bergiliran. Lihat siapa yang unggul di event dengan `/snl standings`.
turn-kick-yourself = Itu kamu sendiri. Gunakan `/snl leave` untuk keluar.
turn-autoplay-on = Kamu sudah dalam mode otomatis. Tekan **Ambil alih** untuk mematikannya.
turn-drop-yourself = Itu kamu sendiri. Lempar saat giliranmu atau tekan **Otomatis** agar tetap ikut, atau gunakan `/snl leave`.
turn-autoplay-off = Kamu tidak dalam mode otomatis, jadi tidak ada yang perlu diambil alih. Lempar saat papan menyebut namamu.
turn-not-absent = { $name } sudah kembali, jadi tidak bisa dicoret.
turn-overdue = Sekarang giliran { $name }, tapi sudah dua menit dia belum jalan. Kamu bisa melempar untuknya.

## Odds

odds-heading = Peluang menang dari posisi ini
odds-heading-estimated = Perkiraan peluang menang dari posisi ini
odds-player = { $name } { $chance }, sekitar { $turns } giliran lagi ke finis
odds-exact = Dihitung persis dari papan, aturan, dan dadunya.
odds-close = Papan ini sangat lambat, jadi angka ini perkiraan yang mendekati.
odds-simulated = Tendangan membuat pemain saling memengaruhi, jadi angka ini berasal dari { $games } simulasi game.
odds-too-long = Peluang game ini tidak tersedia. Tendangan membuat pemain saling memengaruhi sehingga tak bisa dihitung persis, dan sisa game-nya terlalu panjang untuk disimulasikan.
odds-simulated-items = Item membuat peluang tak bisa dihitung persis, jadi angka ini berasal dari { $games } simulasi game, dengan semua pemain memakai item seperti bot.
odds-too-long-items = Peluang game ini tidak tersedia. Item membuatnya tak bisa dihitung persis, dan sisa game-nya terlalu panjang untuk disimulasikan.
odds-best-play = Semua dianggap bermain optimal: memilih langkah yang menyisakan giliran paling sedikit.
odds-before-throw = Angka ini dari sebelum lemparan ini, jadi tidak menunjukkan langkah mana yang lebih baik.

## Boards: common words

board-name-generated = Acak { $seed }
board-task-without-title = Kotak { $square }

## Boards: how one plays

analysis-turns = Satu pemain rata-rata butuh { $average } giliran: paling sedikit { $least }, separuh selesai dalam { $median }, dan 95% dalam { $most }.
analysis-turns-alone = Jika main sendiri, pemain rata-rata butuh { $average } giliran: paling sedikit { $least }, separuh selesai dalam { $median }, dan 95% dalam { $most }.
analysis-best-play = Angka ini berlaku jika bermain optimal: selalu memilih langkah yang menyisakan giliran paling sedikit.
analysis-worst-snake = Ular yang paling sering menggigit: { $from }→{ $to }, { $times } kali per pemain.
analysis-best-ladder = Tangga yang paling sering dinaiki: { $from }→{ $to }, { $times } kali per pemain.
analysis-unreachable = Kotak { $squares } tidak bisa dicapai.
analysis-fork = Di simpang pada kotak { $square }, jalan yang lebih cepat adalah { $branches }.
analysis-branch = lewat { $square } dalam { $share } pilihan
analysis-fork-even = Di simpang pada kotak { $square }, tidak ada jalan yang lebih cepat dari yang lain.
analysis-shortcut = Lewat { $next } melompati { $squares }, karena { $last } berlanjut ke { $next }. Agar ada dua cabang terpisah, beri { $last } rute ke tempat keduanya bertemu.
analysis-more-forks = Ada { $forks } simpang lagi.
analysis-branch-never = Jalan lewat { $squares } tidak pernah lebih cepat. Pendekkan cabang itu, atau taruh ular di cabang lainnya.
analysis-unsettled = Papan ini sangat lambat, jadi hanya rata-rata dan angka terkecilnya yang persis.
analysis-drags = Game ini akan berlarut-larut. Pendekkan ular di dekat finis, tambah tangga, atau pakai papan yang lebih kecil.
analysis-too-long-to-simulate = Karena ada tendangan, angka untuk { $players } pemain tak bisa dihitung persis, dan game-nya terlalu panjang untuk disimulasikan.
analysis-table = Game { $players } pemain butuh { $rounds } putaran: sekitar { $time }, dengan { $seconds } detik per lemparan.
analysis-table-estimated = Game { $players } pemain butuh kira-kira { $rounds } putaran: sekitar { $time }, dengan { $seconds } detik per lemparan.
analysis-table-over-a-year = Game { $players } pemain butuh { $rounds } putaran: lebih dari setahun, dengan { $seconds } detik per lemparan.
analysis-table-estimated-over-a-year = Game { $players } pemain butuh kira-kira { $rounds } putaran: lebih dari setahun, dengan { $seconds } detik per lemparan.
analysis-seats = Peluang menang menurut urutan main: { $chances }.
analysis-estimated = Tendangan membuat pemain saling memengaruhi, jadi angka untuk main bersama adalah perkiraan dari { $games } simulasi game. Angka lainnya untuk main sendiri.
analysis-estimated-items = Item membuat angka tak bisa dihitung persis, jadi angka untuk main bersama adalah perkiraan dari { $games } simulasi game. Angka lainnya untuk main sendiri, tanpa item.
analysis-too-long-with-items = Item membuat angka untuk main bersama tak bisa dihitung persis, dan game seperti itu terlalu panjang untuk disimulasikan.
analysis-none-playable = Tidak ditemukan papan { $size } kotak yang bisa diselesaikan dengan aturan dan dadu ini. Ubah salah satunya.
analysis-none-playable-at-all = Tidak ditemukan papan yang bisa diselesaikan dengan aturan dan dadu ini. Ubah salah satunya.
analysis-nearest = Tidak ditemukan papan dengan sebaran merata untuk durasi itu. Hasil terdekat butuh { $nearest } giliran, jadi minta durasi sekitar itu.
analysis-reach = Dengan { $size } kotak, papan yang sebarannya merata butuh sekitar { $shortest } sampai { $longest } giliran, dan hasil terdekat butuh { $nearest }. Minta durasi yang lebih ke tengah rentang itu, atau ubah ukuran atau seed-nya.
analysis-reach-over-a-million = Dengan { $size } kotak, papan yang sebarannya merata butuh sekitar { $shortest } sampai lebih dari sejuta giliran, dan hasil terdekat butuh { $nearest }. Minta durasi yang lebih ke tengah rentang itu, atau ubah ukuran atau seed-nya.
analysis-heading = { $size } kotak, dengan { $rules }:
analysis-heading-with-tasks = { $size } kotak, { $tasks } tugas, dengan { $rules }:
analysis-task = Kotak { $square }: **{ $title }**
analysis-tasks-met = Satu tim menemui sekitar { $tasks } tugas sepanjang jalan.
analysis-tasks-counted = Tugas yang butuh lebih dari satu: { $tasks }.
analysis-tasks-pictured = Tugas bergambar: { $tasks }.
analysis-pools = Tugas diundi dari kumpulan ini: { $pools }.
analysis-stops = Tiap tim yang lewat berhenti di kotak { $squares }.
analysis-jumps = Ada { $ladders } tangga dan { $snakes } ular.
analysis-no-task = Tidak ada tugas di kotak { $squares }.
analysis-tasks-passed = Tim tidak pernah menetap di kotak { $squares }, jadi tugas di sana tidak pernah dikerjakan.

## Boards: designing and saving

board-not-saved = Belum disimpan.
board-squares-added = Agar tidak ada tugas yang hilang, { $added } kotak kosong ditambahkan untuk tangga dan ular. Nomor tugas sesudahnya berubah.
board-would-replace = Menyimpan akan menimpa { $boards }, yang dikembalikan kepadamu sebagai file.
board-newer-saved = **Versi { $boards } yang lebih baru disimpan saat kamu mengedit.** Perubahannya tidak ada di versi ini. Ambil yang tersimpan dengan `/snl-mod board export`.
board-loses-forks = Papan yang tersimpan punya simpang, sedangkan versi ini tidak.
board-loses-jumps = Papan yang tersimpan punya tangga atau ular, sedangkan versi ini tidak.
board-loses-pictures = Papan yang tersimpan punya gambar untuk tugasnya, sedangkan versi ini tidak.
board-no-room = Server ini sudah mencapai batas 100 papan. Hapus salah satu dengan `/snl-mod board delete` sebelum menyimpan, atau pakai nama papan yang ingin ditimpa.
board-faults = Papan itu punya { $faults } kesalahan.
board-faults-in-file = Daftar lengkapnya ada di file di bawah.
board-remarks-heading = Yang diasumsikan atau diabaikan
board-remarks-in-file = Sisanya ada di file remarks.txt.
board-change-columns = Jika ada kolom yang fungsinya salah, ubah di bawah.
board-edit-again = Tidak ada yang hilang: **Edit** memunculkan lagi teksmu.
board-import-again = Perbaiki file-nya, lalu impor lagi.
board-playable-under = Tanpa diubah, papan ini bisa dimainkan dengan aturan { $rules }.
button-board-edit = Edit
button-board-add-jumps = Tambah tangga dan ular
button-board-lay-anew = Tata ulang
button-board-save = Simpan
button-board-replace = Simpan dan timpa
button-board-replace-newer = Timpa versi terbaru
button-board-preview-under = Pratinjau aturan { $rules }
board-form-title = Rancang papan
board-form-text = Isi papan, satu baris untuk tiap hal
board-form-text-hint = size 60 · ladder 4 14 · snake 17 7 · teleport 20 55 · spring 12 · freeze 33 1 · stop 41 · note 5 Hai
board-form-example-name = Papanku
board-form-name = Nama
board-form-name-hint = Kosongkan untuk memakai nama di file.
board-saved = **{ $board }** tersimpan.
board-saved-default = Ini papan default server ini.
board-saved-use = Siapa pun di sini bisa memilihnya dengan `/snl new`, dan `/snl-mod settings` bisa menjadikannya default.
board-saved-race = Untuk membuat lomba dengan papan ini di channel ini, pilih jenis event, atau tekan tombol untuk aturan biasa. Untuk channel lain, gunakan `/snl-mod event race` di sana. Kamu akan melihat pratinjaunya dulu.
board-saved-pictures = Siapa pun yang memainkannya dengan `/snl new` bisa melihat gambar tugasnya, kecuali selama disembunyikan oleh lomba.
button-race-set-up = Buat lomba di sini
race-field-review = Channel peninjauan
race-field-review-hint = Yang hanya terlihat oleh moderator. Kosongkan agar bukti sah atas dasar percaya
race-field-dice = Dadu
race-field-dice-hint = Misalnya 2d6, d4, none, atau bobot seperti 19:19:19:3. Kosongkan untuk satu dadu
race-field-earned = Maksimal kotak per bukti
race-field-earned-hint = Sebagai ganti dadu, tiap bukti menyebut jauh langkahnya, misalnya satu kotak per 100 halaman
race-field-draws = Tugas yang diundi dari kumpulan
race-field-draws-hint = Misalnya 1 dari 3: kotak mengundi tiga tugas, dan satu harus dikerjakan
race-field-finish-points = Poin untuk finis
race-field-finish-points-hint = Menurut posisi, misalnya 10, 5, 3. Angka terakhir berlaku juga untuk semua posisi berikutnya
race-field-skip-cost = Biaya skip dalam poin
race-field-skip-cost-hint = Jika jumlah skip di “Aturan lain” kosong, skip tidak dibatasi
race-field-common-task = Satu tugas untuk semua kotak
race-field-common-task-hint = Misalnya “Baca 15 menit”. Kosongkan untuk memakai lembar tugasmu
button-event-play = Langkah dan poin
race-kind-question = **Apa jenis event-nya?** Tiap jenis punya aturan biasanya, dan kamu bisa mengubahnya sebelum ada yang diumumkan.
race-kind-list = Pilih jenis event
race-kind-tiles = Lomba kotak
race-kind-tiles-hint = Tim melempar dadu, lalu mengerjakan tugas di tiap kotak tempatnya mendarat
race-kind-ladder = Tangga tugas
race-kind-ladder-hint = Tanpa dadu: tiap tugas yang selesai membuka tugas berikutnya
race-kind-shuffle = Tugas acak
race-kind-shuffle-hint = Tanpa dadu, dan tiap tim mendapat tugas dengan urutannya sendiri
race-kind-reading = Tantangan membaca
race-kind-reading-hint = Semua main sendiri atas dasar percaya, dan poin terbanyak menang
race-kind-last = Sama seperti yang terakhir
board-replaced = Papan ini menimpa { $boards }. Untuk mengurungkannya, impor file terlampir.
board-list-heading = Papan
board-list-saved = **{ $board }**, { $size } kotak
board-list-built-in = **{ $board }**, { $size } kotak, bawaan
board-list-default = (default)
board-list-more = Tambah papan dengan `/snl-mod board create`, `import`, dan `generate`.
board-exported = Ini **{ $board }**. Bisa dimuat lagi dengan `/snl-mod board import`.
board-exported-with-pictures = Ini **{ $board }** beserta gambarnya. Bisa dimuat lagi dengan `/snl-mod board import`, di server mana pun.
board-deleted = **{ $board }** dihapus. Game-nya tidak terpengaruh. Untuk mengembalikannya, impor file ini.
board-deleted-default = Itu tadinya papan default, yang kini menjadi **{ $board }**. Ubah dengan `/snl-mod settings`.
board-sheet-number = Lembar { $number }
board-sheet-chosen = Ini lembar “{ $sheet }”. Pilih yang lain.

## Boards: own art

art-on-grid = Kotak tersusun di atas ilustrasi dalam { $rows } baris, masing-masing { $columns } kotak. Jika nomornya meleset dari kotaknya, tekan **Paskan grid**. Daftar di bawah mengatur sudut awal dan apa yang digambar di atas ilustrasi.
art-on-spots = Setiap kotak berada di `spot` masing-masing pada ilustrasi. Daftar di bawah mengatur apa yang digambar di atasnya.
button-art-grid = Paskan grid
art-change = Ubah ilustrasi
art-corner-bottom-left = Mulai dari kiri bawah
art-corner-bottom-right = Mulai dari kanan bawah
art-corner-top-left = Mulai dari kiri atas
art-corner-top-right = Mulai dari kanan atas
art-straight = Semua baris searah
art-winding = Baris berkelok bolak-balik
art-hide-jumps = Sembunyikan ular, tangga, dan simbol
art-show-jumps = Tampilkan ular, tangga, dan simbol
art-hide-numbers = Sembunyikan nomor
art-show-numbers = Tampilkan nomor
art-hide-tasks = Sembunyikan tugas
art-show-tasks = Tampilkan tugas
art-remove = Hapus ilustrasi
art-rows = Baris
art-columns = Kolom
art-margins = Margin di sekeliling grid, dalam persen
art-margins-hint = Atas, kanan, bawah, dan kiri, misalnya 10 5 5 5. Satu angka berlaku untuk keempatnya.
art-squares = Jumlah kotak
art-squares-hint = Kosongkan agar tiap sel berisi satu kotak.
art-bad-grid = Isi baris dan kolom dengan bilangan bulat dari 1 sampai { $most }. Tekan **Paskan grid** lagi.
art-grid-misfit = Grid itu punya { $cells } sel. Papan berisi 2 sampai { $most } kotak, masing-masing di selnya sendiri. Tekan **Paskan grid** lagi, lalu ubah baris, kolom, atau jumlah kotaknya.
art-bad-margins = “{ $text }” tidak bisa dipakai sebagai margin. Tekan **Paskan grid** lagi, lalu isi satu atau empat persentase, misalnya 5 atau 10 5 5 5. Margin harus menyisakan sepersepuluh gambar.
button-board-editor = Buka editor
board-editor-link = Tautan ini khusus untukmu. Hanya bisa dipakai sekali, dan kedaluwarsa { $when }.

## The editor

editor-name = Nama papan
editor-undo = Urungkan
editor-redo = Ulangi
page-close = Tutup
editor-remove = Hapus
editor-saved = Tersimpan
editor-unsaved = Belum disimpan, tapi tetap ada di browser ini
editor-unkept = Belum disimpan, dan browser ini tidak bisa menampungnya
editor-unsaved-found = Di browser ini ada perubahan pada “{ $board }” dari { $date } yang belum disimpan.
editor-restore = Pulihkan
editor-discard = Buang
editor-rules = Aturan
editor-players = Pemain
editor-open = Buka file
editor-uploading = Mengunggah…
editor-tab-tasks = Tugas
editor-tab-art = Ilustrasi
editor-tab-analysis = Analisis
editor-figures = Lama satu game
editor-turns = giliran rata-rata, untuk satu pemain
editor-time = untuk game dengan { $players } pemain
editor-spread = 19 dari 20 game: maks. { $most } giliran
editor-without-items = Angka ini tidak menghitung item. Pratinjau di Discord memperkirakan game dengan item.
editor-faults = Kesalahan dan catatan
editor-board = Papan. Tombol panah untuk berpindah, Enter untuk memakai alat, Delete untuk menghapus, dan angka untuk memilih alat.
page-square = Kotak { $square }
editor-landings = Kotak { $square }: seorang pemain mendarat di sini { $times } kali per game.
editor-show-landings = Grafik tempat mendarat
editor-freeze-turns = Giliran yang hilang
page-zoom-in = Perbesar
page-zoom-out = Perkecil
editor-tools = Alat
editor-tool-jump = Tangga, ular
editor-tool-teleport = Teleport
editor-tool-fork = Simpang
editor-tool-join = Ujung cabang
editor-tool-spring = Pegas
editor-tool-freeze = Kotak beku
editor-tool-stop = Perhentian
editor-tool-gift = Kado
editor-tool-task = Tugas
editor-tool-erase = Hapus
editor-tool-grid = Paskan grid
editor-tool-spots = Ketuk berurutan
editor-hint-jump = Seret ke atas (tangga) atau ke bawah (ular), atau ketuk kedua kotak. Ujung yang dilingkari bisa digeser.
editor-hint-teleport = Seret dari satu kotak ke kotak lain, atau ketuk keduanya. Teleport berlaku dua arah.
editor-hint-fork = Seret dari simpang ke kotak pertama cabang keduanya. Lalu tentukan ujung cabang pertama.
editor-hint-join = Seret dari kotak terakhir sebuah cabang ke kotak tempat jalannya bertemu lagi.
editor-hint-spring = Ketuk sebuah kotak. Yang mendarat di pegas maju lagi sebanyak lemparan yang sama.
editor-hint-freeze = Ketuk sebuah kotak, lalu atur di bawah papan berapa giliran yang hilang.
editor-hint-stop = Ketuk sebuah kotak. Perhentian tidak bisa dilewati begitu saja.
editor-hint-gift = Ketuk sebuah kotak. Yang langkahnya berakhir di kado mendapat item.
editor-hint-task = Ketuk sebuah kotak untuk menulis tugasnya. Dengan alat ini, papan juga bisa digulir dengan jari.
editor-hint-erase = Ketuk sebuah kotak untuk menghapus apa pun yang berawal atau berakhir di sana.
editor-hint-grid = Seret keempat sudut ke sudut grid pada ilustrasi, lalu isi jumlah baris dan kolomnya.
editor-hint-spots = Ketuk tengah tiap kotak pada ilustrasi, dari pertama sampai terakhir. Seret titik untuk memindahkannya.
editor-hint-linking = Sekarang pilih ujung satunya. Untuk batal, ketuk lagi kotak pertama atau tekan Esc.
editor-column-square = Kotak
editor-column-title = Judul
editor-column-text = Teks
editor-column-picture = Gambar
editor-column-count = Jumlah
editor-column-points = Poin
editor-column-reward = Imbalan
editor-column-choose = Pilih
editor-column-pool = Kumpulan
editor-column-draw = Undi
editor-column-note = Catatan
editor-column-use = Kegunaan kolom { $number }
editor-cell = { $column }, baris { $row }
editor-picture-upload = Unggah gambar untuk baris { $row }
editor-row-remove = Hapus baris { $row }
editor-tasks-about = Tempel sel dari spreadsheet, atau seret file ke halaman ini. Baris-baris dengan kotak yang sama menjadi pilihan, dan “Pilih” menentukan berapa yang dibutuhkan. Baris dengan “Kumpulan” tanpa kotak mengisi kumpulan itu. Baris dengan kotak dan “Kumpulan” mengundi dari kumpulan itu, sebanyak angka di “Undi”. Contoh imbalan: “shield”, “boost 3”, atau “skip”.
editor-art-add = Tambah ilustrasimu sendiri
editor-art-replace = Ganti gambar
editor-art-about = Atau seret gambar ke halaman ini: PNG, JPEG, GIF, atau WebP hingga 10 MB dan 17 juta piksel.
editor-art-corner = Kotak 1
editor-art-top = Atas
editor-art-right = Kanan
editor-art-bottom = Bawah
editor-art-left = Kiri
editor-art-across = Dari kiri, dalam persen
editor-art-down = Dari atas, dalam persen
editor-art-place = Tempatkan kotak { $square }
editor-art-insert = Sisipkan kotak setelahnya
editor-art-unplaced = Beberapa kotak belum punya posisi di ilustrasi. Lanjutkan mengetuk di tab Ilustrasi, atau akhiri papan di kotak terakhir yang kamu tempatkan.
editor-art-end = Akhiri papan di { $square }
editor-import = Hasil pembacaan
editor-sheet = Lembar
editor-import-found = Kotak: { $size }. Kotak khusus: { $special }. Tugas: { $tasks }.
editor-import-partly = Baris yang tidak terbaca diabaikan.
editor-import-all = Pakai semuanya
editor-import-add = Tambahkan tugasnya
editor-import-tasks = Pakai tugasnya saja
editor-mend-first = Tidak ada yang disimpan. Perbaiki kesalahan yang ditandai merah, lalu simpan lagi.
editor-would-replace = Menyimpan akan menimpa “{ $boards }”. Game yang sedang berjalan tetap memakai salinannya sendiri.
editor-newer-saved = Versi “{ $boards }” yang lebih baru disimpan saat kamu mengedit. Perubahannya tidak ada di versi ini.
editor-pictures-lost = { $pictures } gambar sudah tidak tersimpan, dan akan diabaikan. Agar tetap ada, batalkan lalu unggah lagi.
editor-saved-board = “{ $board }” sudah disimpan. Di Discord, pilih dengan /snl new atau /snl-mod event race.
editor-saved-file = Disimpan sebagai { $path }. Kirim ke bot dengan /snl-mod board import.
editor-saved-backup = Isi sebelumnya ada di { $path }.
editor-download-replaced = Unduh “{ $board }” versi lama
editor-offline = Server tidak bisa dihubungi. Pekerjaanmu tetap ada di browser ini, jadi coba lagi setelah server pulih.
editor-slow-down = Terlalu banyak sekaligus. Coba lagi dalam sepuluh detik.
editor-too-many-boards = Server ini sudah mencapai batas 100 papan. Hapus salah satu dengan /snl-mod board delete, lalu simpan lagi.
editor-changed-meanwhile = Seseorang baru saja menyimpan papan dengan nama ini, jadi tidak ada yang diubah. Simpan lagi untuk melihat apa yang akan ditimpa papanmu.
editor-file-too-big = Terlalu besar: batasnya { $megabytes } MB.
editor-failed = Tidak berhasil, dan tidak ada yang berubah. Coba lagi, atau berikan kode “{ $reference }” kepada pengelola bot.

## A game's web page

button-play-watch = Tonton
button-play-watch-replace = Ganti tautan
watch-link = Siapa pun yang punya tautan ini bisa menonton, tanpa login. Yang tampil hanya game, bukan obrolan.
watch-link-replaced = Tautan lama sudah tidak berlaku.
watch-turned-off = Server ini mematikan halaman web. Moderator bisa mengizinkannya lewat `/snl-mod settings`.
watch-unserved = Pengelola bot ini tidak lagi menyediakan halaman web. `/snl board` menampilkan game di sini.
watch-gone = Tidak ada game di alamat ini, atau tautannya sudah diganti. Tekan “Tonton” di Discord untuk mendapat tautan terbaru.
watch-loading = Memuat…
watch-reconnecting = Menyambung ulang…
watch-lobby = Belum dimulai
watch-paused = Dijeda
watch-over = Berakhir
watch-until-start = Mulai dalam { $time }
watch-until-end = Berakhir dalam { $time }
watch-until-turn = Sisa { $time } untuk giliran ini
watch-board = Papan. Tombol panah untuk berpindah antarkotak, dan Enter untuk menampilkan isinya.
watch-players = { $players } pemain
watch-at-start = Di start
watch-finished = Sudah finis
watch-left = Keluar
watch-to-roll = Giliran melempar
watch-to-move = Giliran maju
watch-picking = Memilih langkah
watch-on-task = Mengerjakan tugas
watch-progress = { $done } dari { $needs }
watch-in-review = menunggu peninjauan
watch-search = Cari nama
watch-nobody-found = Tidak ada yang bernama itu.
watch-moves = Langkah terbaru
watch-here = Sedang di sini: { $names }
watch-done = Sudah menyelesaikan: { $names }
watch-nobody = tidak ada
watch-tasks-hidden = Tugas di lomba ini disembunyikan.
watch-play = Putar
watch-pause = Jeda
watch-latest = Terkini
watch-roll-of = Lemparan { $roll } dari { $rolls }
watch-dice = Dadu
watch-sealed = Dadu disegel sampai game berakhir. Setelah itu, halaman ini mengecek tiap lemparan.
watch-checking = Mengecek tiap lemparan…
watch-sound = Sudah dicek di browser ini: semua lemparan ({ $rolls }) berasal dari kunci rahasia, dan kunci rahasia cocok dengan segel.
watch-seal = Segel, untuk dicocokkan dengan yang di lobi:
watch-secret = Kunci rahasia:
watch-overlay = Versi polos untuk streaming

## Boards: a server's defaults

board-defaults-unplayable = **`/snl new` tanpa opsi akan ditolak:** papan default, { $board }, tidak bisa dimainkan dengan aturan default, { $rules }.
board-defaults-mend = Ubah `board` atau `rules` dengan `/snl-mod settings`, atau perbaiki papannya dengan `/snl-mod board edit`.
board-defaults-both = Default server ini adalah papan **{ $board }** dan aturan { $rules }. Pilih yang lain lewat opsi `board` atau `rules`, atau minta moderator mengubahnya dengan `/snl-mod settings`.
board-defaults-board = Papan default server ini adalah **{ $board }**. Pilih yang lain lewat opsi `board`, atau minta moderator mengubahnya dengan `/snl-mod settings`.
board-defaults-rules = Aturan default server ini adalah { $rules }. Pilih yang lain lewat opsi `rules`, atau minta moderator mengubahnya dengan `/snl-mod settings`.

## Boards: refusals

board-unknown = Tidak ada papan bernama “{ $board }”. Pilih dari daftar yang muncul saat kamu mengetik.
board-unplayable = Papan itu tidak bisa dimainkan dengan cara ini.
board-needs-die = Tanpa dadu, tidak ada yang bisa melewati ular di **{ $board }**. Pakai dadu, atau buat papan tanpa ular: `/snl-mod board create` cukup dengan satu baris seperti `size: 30`.
board-built-in = Papan bawaan tidak bisa dihapus. Jadikan papan lain default dengan `/snl-mod settings`.
board-too-many = Server ini sudah mencapai batas 100 papan. Hapus salah satu dengan `/snl-mod board delete`.
board-too-long-to-edit = Papan itu terlalu panjang untuk formulir Discord. Ambil dengan `/snl-mod board export`, ubah file-nya, lalu impor.
board-too-long-for-form = Papan itu terlalu panjang untuk formulir Discord, tapi muat di editor.
board-picture-for-sheet = Itu gambar, padahal yang dibutuhkan di sini lembar. Untuk menjadikannya ilustrasi papan, kirim dengan `/snl-mod board import`.
board-editor-off = Pengelola bot ini tidak lagi menyediakan editor. Gunakan Edit, atau impor file.
board-editor-needs-bot = Untuk memakai editor, bot harus menjadi anggota server ini agar bisa memeriksa siapa moderatornya. Undang botnya, lalu coba lagi.
board-editor-closed = Tautan ini sudah dipakai atau kedaluwarsa. Tekan “Buka editor” di Discord untuk mendapat yang baru. Perubahan yang belum disimpan tetap ada di browser ini.
board-rights-unknown = Discord tidak memberi tahu apakah kamu masih moderator, jadi tidak ada yang diubah. Coba lagi sebentar lagi.
board-name-taken = Papan bernama “{ $board }” sudah disimpan setelah pratinjau ini dibuat, jadi yang ini tidak disimpan.
board-changed = Versi “{ $board }” yang lebih baru sudah disimpan setelah pratinjau ini dibuat, jadi yang ini tidak disimpan. Ambil yang tersimpan dengan `/snl-mod board export`.
board-already-saved = **{ $board }** sudah disimpan sebelumnya. Ubah dengan `/snl-mod board edit`.
board-clash-edit = Tekan **Edit** lalu kirim lagi, untuk mengganti nama papan ini atau menimpa yang tersimpan.
board-clash-import = Impor lagi file-mu: dengan `name` untuk menyimpan keduanya, atau tanpa itu untuk menimpa yang tersimpan.
board-cannot-return = Papan lama seharusnya dikembalikan sebagai file, tapi bot tidak punya izin Lampirkan File di sini, jadi tidak ada yang berubah. Berikan izinnya, atau gunakan channel lain.
board-minutes-out-of-reach = Tidak ditemukan papan { $size } kotak dengan sebaran merata yang butuh { $minutes } menit untuk empat pemain. Kosongkan `size`, atau minta durasi lain.
board-minutes-unmet = Tidak ditemukan papan dengan sebaran merata yang butuh { $minutes } menit untuk empat pemain. Minta durasi lain.
board-turns-and-minutes = `turns` dan `minutes` sama-sama menentukan lama main. Isi salah satu saja.
board-no-room-for-fork = `fork` perlu `size` minimal { $least }, dan tanpa `tasks`. Untuk memberi simpang pada papan berisi tugas, tambahkan kolom `next` di lembarnya.
board-no-tasks = **{ $board }** tidak punya tugas. Impor dulu daftarmu dengan `/snl-mod board import`.
board-size-of-tasks = **{ $board }** punya { $size } kotak, dan tugasnya tetap di kotak-kotak itu. Kosongkan `size`.

## Boards: the columns of a sheet

column-use-square = nomor kotak
column-use-title = judul tugas
column-use-text = teks tugas
column-use-picture = gambar
column-use-count = jumlah yang dibutuhkan
column-use-points = poin tugas
column-use-reward = imbalan tugas
column-use-choice = kotak dengan pilihan tugas
column-use-choose = jumlah tugas yang dibutuhkan
column-use-pool = kumpulan untuk mengundi tugas
column-use-draw = jumlah tugas yang diundi
column-use-stop = penanda perhentian
column-use-kind = jenis kotak
column-use-from = awal lompatan
column-use-jump = tujuan lompatan
column-use-next = kotak-kotak berikutnya, untuk simpang
column-use-turns = jumlah giliran beku
column-use-note = catatan bagi yang mendarat di sana
column-use-spot = posisi pada ilustrasi
column-use-ignore = diabaikan
column-number = Kolom { $number }
column-heading = Kolom
column-line = “{ $column }” ({ $sample }): { $use }
column-line-shown = { $line }, terlihat oleh pemain
column-shown = Terlihat oleh pemain
column-more = Kolom lainnya…
button-column-use = Pakai “{ $column }” sebagai { $use }
button-column-reset = Atur ulang kolom
column-change = Ubah kolom
column-question = Apa isi “{ $column }”? Kolom ini diawali “{ $sample }”, dan saat ini: { $use }.
column-choose-use = Kolom ini…

## Boards: the spreadsheet template

template-heading-square = Kotak
template-heading-task = Tugas
template-heading-description = Deskripsi
template-heading-picture = Gambar
template-heading-count = Jumlah
template-heading-to = Tujuan
template-heading-stop = Berhenti
template-yes = ya
template-first-task = Tangkap ikan
template-first-text = Ikan apa saja boleh. Kirim screenshot.
template-counted-task = Kumpulkan bulu
template-counted-text = Kolom Jumlah menentukan berapa yang dibutuhkan.
template-pictured-task = Buat kue
template-pictured-text = Untuk gambar, isi tautan https, atau nama file yang kamu zip bersama lembar ini.
template-stop-task = Foto bersama tim
template-stop-text = Tidak ada lemparan yang melewati perhentian.
template-last-task = Kalahkan bos terakhir
template-last-text = Baris terakhir adalah finis. Tambah atau hapus baris untuk mengubah ukuran.
template-blank-task = Tulis tugasmu di sini
template-here = Ini papan untuk diisi, dalam bentuk buku kerja dan CSV. Kirim kembali salah satunya dengan `/snl-mod board import`.
template-about-rows = Satu baris adalah satu kotak. Tambah atau hapus baris untuk mengubah ukuran.
template-about-jumps = **{ $to }** membuat tangga atau ular, dan **{ $stop }** membuat kotak yang tak bisa dilewati lemparan.
template-about-pictures = **{ $picture }** diisi tautan https, atau nama file yang kamu masukkan ke .zip bersama lembarnya.

## Boards: what makes one unplayable

fault-size = Ukurannya { $size }. Gunakan bilangan bulat mulai dari 2.
fault-not-whole =
    { $kind ->
        [ladder] Tangga { $place }
        [snake] Ular { $place }
        [teleport] Teleport { $place }
        [spring] Pegas di { $place }
        [freeze] Kotak beku di { $place }
        [gift] Kado di { $place }
       *[stop] Perhentian di { $place }
    } berisi { $value }, yang bukan bilangan bulat.
fault-off-board =
    { $kind ->
        [ladder] Tangga { $place }
        [snake] Ular { $place }
        [teleport] Teleport { $place }
        [spring] Pegas di { $place }
        [freeze] Kotak beku di { $place }
        [gift] Kado di { $place }
       *[stop] Perhentian di { $place }
    } keluar dari papan pada { $ends }. Kotaknya dari 1 sampai { $size }.
fault-off-any-board =
    { $kind ->
        [ladder] Tangga { $place }
        [snake] Ular { $place }
        [teleport] Teleport { $place }
        [spring] Pegas di { $place }
        [freeze] Kotak beku di { $place }
        [gift] Kado di { $place }
       *[stop] Perhentian di { $place }
    } keluar dari papan pada { $ends }. Nomor kotak dimulai dari 1.
fault-ladder-not-up = Tangga { $place } tidak naik. Tukar ujungnya, atau jadikan ular.
fault-snake-not-down = Ular { $place } tidak turun. Tukar ujungnya, atau jadikan tangga.
fault-teleport-to-itself = Kedua ujung teleport { $place } ada di satu kotak. Pindahkan salah satunya.
fault-freeze-without-turns = Kotak beku di { $place } tidak menahan satu giliran pun. Isi 1 atau lebih.
fault-on-start =
    { $kind ->
        [ladder] Tangga { $place }
        [snake] Ular { $place }
        [teleport] Teleport { $place }
        [spring] Pegas di { $place }
        [freeze] Kotak beku di { $place }
        [gift] Kado di { $place }
       *[stop] Perhentian di { $place }
    } berawal di 0, yaitu start, dan itu tidak boleh. Pindahkan.
fault-on-finish =
    { $kind ->
        [ladder] Tangga { $place }
        [snake] Ular { $place }
        [teleport] Teleport { $place }
        [spring] Pegas di { $place }
        [freeze] Kotak beku di { $place }
        [gift] Kado di { $place }
       *[stop] Perhentian di { $place }
    } berawal di { $size }, yaitu finis, dan itu tidak boleh. Pindahkan.
fault-shared-start =
    { $kind ->
        [ladder] Tangga { $place }
        [snake] Ular { $place }
        [teleport] Teleport { $place }
        [spring] Pegas di { $place }
        [freeze] Kotak beku di { $place }
        [gift] Kado di { $place }
       *[stop] Perhentian di { $place }
    } dan { $otherKind ->
        [ladder] tangga { $otherPlace }
        [snake] ular { $otherPlace }
        [teleport] teleport { $otherPlace }
        [spring] pegas di { $otherPlace }
        [freeze] kotak beku di { $otherPlace }
        [gift] kado di { $otherPlace }
       *[stop] perhentian di { $otherPlace }
    } sama-sama berawal di { $square }. Pindahkan atau hapus salah satunya.
fault-loop = Tangga dan ular berputar tanpa akhir: { $route }. Pindahkan salah satu ujung.
fault-path-off-board = Rute { $path } keluar dari papan. Pakai bilangan bulat dari 1 sampai { $last }.
fault-path-not-forward = Rute { $path } harus menuju kotak di atas { $square }. Untuk mundur, pakai ular.
fault-too-many-ways = Dari kotak { $square }, angka { $face } bisa menempuh lebih dari { $most } jalan. Renggangkan jarak antarsimpang di sana.
fault-trapped-by-squares = Finis tidak bisa dicapai dari kotak { $squares } dengan aturan dan dadu ini. Pindahkan atau hapus salah satu dari: { $entries }.
fault-entry =
    { $kind ->
        [ladder] tangga { $place }
        [snake] ular { $place }
        [teleport] teleport { $place }
        [spring] pegas di { $place }
        [freeze] kotak beku di { $place }
        [gift] kado di { $place }
       *[stop] perhentian di { $place }
    }
fault-trapped-by-rules = Finis tidak bisa dicapai dari kotak { $squares } dengan aturan dan dadu ini. Ubah dadu atau aturannya.

## Boards: a workbook or zip that cannot be opened

unopened-old-or-locked-workbook = Ini buku kerja .xls lama, atau dikunci kata sandi. Simpan sebagai .xlsx tanpa kata sandi, atau sebagai CSV.
unopened-open-document = Ini file OpenDocument, misalnya .ods. Simpan sebagai .xlsx atau CSV.
unopened-other-document = Dokumen jenis ini tidak bisa dibaca. Dari spreadsheet, simpan sebagai .xlsx atau CSV.
unopened-locked-zip = Zip ini dikunci kata sandi. Kemas ulang tanpa kata sandi.
unopened-unknown-packing = Zip ini dikompres dengan cara yang tidak umum. Kemas ulang dengan metode biasa, yaitu Deflate.
unopened-damaged = File ini rusak atau tidak lengkap. Simpan atau unduh lagi.
unopened-no-sheet = Tidak ada lembar yang terisi di file ini. Selain gambar, zip harus berisi file .xlsx, CSV, teks, atau JSON.
unopened-unpacks-too-big = Setelah diekstrak, ukurannya lebih dari 50 MB. Perkecil gambarnya, atau buang yang tidak perlu.
unopened-too-many-files = Isinya lebih dari 2.000 file. Buang yang tidak disebut di lembar.
unopened-too-many-cells = Setelah diekstrak, sel buku kerja ini lebih dari 20 MB. Salin baris papannya ke buku kerja baru, atau simpan sebagai CSV.
unopened-sheet-too-big = Lembar ini melebihi 12.000 baris, 100 kolom, 50.000 sel terisi, atau 1 MB teks. Salin baris papannya ke lembar baru.
unopened-text-too-big = Teks ini lebih dari 1 MB, jauh melebihi kebutuhan papan. Salin baris papannya ke file baru.
unopened-not-utf8 = Ini bukan teks yang bisa dibaca. Simpan sebagai UTF-8 (di aplikasi spreadsheet, pilih “CSV UTF-8”) atau sebagai .xlsx.
unusable-pictures-unreadable = Itu bukan gambar PNG, JPEG, GIF, atau WebP yang utuh. Simpan dalam salah satu format itu, atau kirim tangkapan layarnya.
unusable-pictures-too-large = Gambar itu lebih dari 17 juta piksel. Perkecil menjadi paling besar 4.096 kali 4.096.
unusable-pictures-too-many = Total semua gambar lebih dari 200 juta piksel. Perkecil ukurannya.
unusable-pictures-without-room = Ruang gambar 20 MB di server ini sudah penuh. Hapus papan yang punya gambar, lalu coba lagi.
import-progress = Menyiapkan gambar: { $done } dari { $total }…
import-progress-stuck = Jika hitungan ini berhenti beberapa menit, kirim ulang filenya.

## Boards: why a file is refused

problem-line = Baris { $line }:
problem-quotation = “{ $text }”
problem-too-big = Ukurannya lebih dari { $kilobytes } KB, jauh melebihi kebutuhan papan.
problem-too-much-text = Ekspor papan ini akan lebih dari { $kilobytes } KB, terlalu besar untuk diimpor lagi. Persingkat tugasnya.
problem-too-many-lines = Isinya lebih dari { $most } baris, jauh melebihi kebutuhan papan.
problem-too-many-entries = Isinya lebih dari { $most } entri, jauh melebihi kebutuhan papan.
problem-long-line = Baris ini lebih dari { $most } karakter, jauh melebihi kebutuhan papan.
problem-not-text = Ini bukan file teks. Dari spreadsheet, simpan atau unduh sebagai CSV.
problem-no-board = Tidak ada papan di dalamnya. Tulis satu baris untuk tiap tangga atau ular, misalnya “4 -> 14”.
problem-second-name = Baris { $line } sudah memberi nama lain. Sisakan satu.
problem-long-name = Namanya lebih dari { $most } karakter. Persingkat.
problem-second-size = Baris { $line } sudah memberi ukuran lain. Sisakan satu.
problem-unreadable-path = “{ $text }” perlu satu kotak lalu kotak-kotak berikutnya, misalnya “path 40 41 52”.
problem-second-path = Baris { $line } sudah memberi kotak { $square } rute lain. Tulis semua jalannya sekaligus.
problem-too-many-lanes = Ada lebih dari { $most } jalan yang berdampingan di kotak { $square }. Satukan beberapa cabang sebelum kotak itu.
problem-bad-size = Ukurannya “{ $text }”. Gunakan bilangan bulat dari 2 sampai { $most }.
problem-needs-one-number =
    { $kind ->
        [ladder] Tangga
        [snake] Ular
        [teleport] Teleport
        [spring] Pegas
        [freeze] Kotak beku
        [gift] Kado
       *[stop] Perhentian
    } perlu satu angka, tapi di sini tertulis “{ $found }”. Tulis masing-masing seperti “{ $example }”.
problem-needs-two-numbers =
    { $kind ->
        [ladder] Tangga
        [snake] Ular
        [teleport] Teleport
        [spring] Pegas
        [freeze] Kotak beku
        [gift] Kado
       *[stop] Perhentian
    } perlu dua angka, tapi di sini tertulis “{ $found }”. Tulis masing-masing seperti “{ $example }”.
problem-jump-needs-two-numbers = Tangga atau ular perlu dua angka, tapi di sini tertulis “{ $found }”. Tulis masing-masing seperti “4 -> 14”.
problem-jump-goes-nowhere = { $square }→{ $square } tidak naik maupun turun. Pindahkan salah satu ujung.
problem-long-freeze = Kotak beku di { $square } menahan { $turns } giliran. Gunakan paling banyak { $most }.
problem-second-text = Kotak { $square } sudah punya { $keyword }, di baris { $line }. Sisakan satu.
problem-text-length = Panjang { $keyword } di kotak { $square } adalah { $length } karakter. Isi 1 sampai { $most } karakter.
problem-repeated-square = Kotak { $square } sudah punya tugas, di baris { $line }. Jika ada nomor yang salah ketik, perbaiki. Jika pemain memilih di antaranya, pakai kolom nomor sebagai “kotak dengan pilihan tugas”, yang di baris perintah disebut "choice".
problem-second-pool = Kotak { $square } sudah mengundi dari kumpulan lain, di baris { $line }. Sisakan satu.
problem-second-pool-text = Tugas dalam kumpulan ini sudah punya isian itu, di baris { $line }. Sisakan satu.
problem-bad-points = “{ $text }” bukan jumlah poin. Isi bilangan bulat dari 0 sampai { $most }.
problem-bad-reward = “{ $text }” bukan imbalan. Tulis “shield”, “boost”, “push”, “swap”, “skip”, atau “reroll”. Turbo atau dorongan bisa 1 sampai { $most } kotak, dan “first” mengkhususkannya untuk tim pertama: “boost 5 first”.
problem-bad-amount = “{ $text }” bukan jumlah tugas. Isi bilangan bulat dari 1 sampai { $most }.
problem-too-many-pooled = Total isi kumpulan lebih dari { $most } tugas. Hapus sebagian.
problem-bad-pool-name = Nama kumpulan harus 1 sampai { $most } karakter.
problem-too-many-options = Kotak { $square } punya lebih dari { $most } tugas. Hapus sebagian, atau masukkan ke kumpulan.
problem-choose-too-many = Kotak { $square } butuh { $choose } tugas selesai, tapi hanya punya { $most }. Turunkan angka itu, atau tambah tugas.
problem-pool-text-length = Panjang teks ini { $length } karakter. Isi 1 sampai { $most } karakter.
problem-task-and-draw = Kotak { $square } mengundi dari kumpulan sekaligus punya tugas sendiri. Sisakan satu.
problem-empty-pool = Kumpulan “{ $pool }” tidak berisi tugas. Tambah tugas, atau perbaiki namanya.
problem-part-without-task = Baris ini melengkapi tugas yang tidak ada. Tulis baris “{ $text } …” dengan judulnya di atas baris ini.
problem-text-off-board = Entri { $keyword } di { $square } ada di luar papan. Kotaknya dari 1 sampai { $size }.
problem-bad-count = Jumlah “{ $text }” tidak bisa dipakai. Isi bilangan bulat dari 1 sampai { $most }.
problem-bad-art-line = “{ $text }” tidak terbaca. Tulis baris ilustrasi seperti “art-grid 10 10 bottom-left” (baris, kolom, sudut awal), “art-margins 5% 5% 5% 5%” (atas, kanan, bawah, kiri), dan “art-hide jumps numbers tasks”.
problem-bad-spot = “{ $text }” bukan posisi. Isi dua proporsi dari 0 sampai 1, ke kanan lalu ke bawah dari sudut kiri atas ilustrasi, misalnya “0.05 0.95” atau “5% 95%”.
problem-second-art-line = Baris { $line } sudah mengatur hal ini untuk ilustrasi. Sisakan satu.
problem-spot-off-board = Ada “spot” untuk kotak { $square }, padahal kotaknya dari 1 sampai { $size }. Hapus “spot” itu, atau ubah ukuran papan.
problem-spots-missing = Kotak-kotak ini tidak punya tempat pada ilustrasi: { $squares }. Beri masing-masing posisi, misalnya “spot 1 0.05 0.95”, atau tulis grid yang memuat semuanya, misalnya “art-grid 10 10”.
problem-unreadable-word = “{ $word }” dalam “{ $text }” tidak terbaca. Tulis seperti “tangga 4 14”, atau awali baris dengan # agar menjadi komentar.
problem-line-without-square = “{ $text }” tidak menyebut kotak. Awali baris dengan # agar menjadi komentar.
problem-unreadable-code = Ini tampak seperti kode program, dan dari kode hanya daftar sederhana yang terbaca, misalnya “ular = [[17, 7]]”. Kirim sebagai CSV atau JSON, atau tulis satu baris untuk tiap lompatan, misalnya “4 -> 14”.
problem-unknown-kind = “{ $text }” bukan jenis kotak. Gunakan ladder, snake, teleport, spring, freeze, stop, atau gift.
problem-no-start = Kotak awalnya tidak disebut. Isi dulu, atau hapus barisnya.
problem-not-a-number = “{ $text }” bukan nomor kotak. Tulis dengan angka saja, misalnya 14.
problem-unclosed-quote = Ada tanda kutip di baris ini atau sebelumnya yang tidak ditutup. Simpan lagi file-nya dari spreadsheet.
problem-numbers-above-headings = Angka-angka ini ada di atas baris judul kolom. Pindahkan ke bawahnya.
problem-cell-without-heading = “{ $text }” tidak punya judul kolom. Apit teks yang berkoma dengan tanda kutip, atau hapus.
problem-not-yes-or-no = “{ $text }” ada di kolom perhentian. Tulis ya atau tidak di sana, atau kosongkan.
problem-error-cell = Ada rumus yang menampilkan “{ $text }”. Perbaiki di spreadsheet, atau ketik langsung nilainya.
problem-too-many-columns = Isinya lebih dari { $most } kolom, jauh melebihi kebutuhan papan. Hapus yang tidak terpakai.
problem-too-many-squares = Isinya lebih dari { $most } kotak, yaitu batas ukuran papan.
problem-unreadable-table = Tidak jelas kolom mana yang berisi judul tugas, atau awal dan tujuan lompatan. Tentukan kolomnya, atau beri judul “Tugas”, atau “Dari” dan “Ke”.
problem-steps-or-square = “{ $text }” bisa berarti jumlah langkah atau nomor kotak, karena kolomnya juga berisi angka negatif. Tulis “+{ $text }” atau “ke { $text }”, dan kosongkan sel jika tidak ada lompatan.
problem-not-squares = “{ $text }” bukan daftar kotak. Tulis kotak-kotak berikutnya, misalnya “41 atau 52”, atau kosongkan sel.
problem-too-deep = Isinya bersarang lebih dari { $most } tingkat, padahal papan tidak memerlukannya. Beri daftar kotak yang datar.
problem-bad-syntax = Ini bukan JSON atau YAML yang valid. Perbaiki, atau tulis satu baris untuk tiap lompatan, misalnya “4 -> 14”.
problem-bad-syntax-explained = Ini bukan JSON atau YAML yang valid: { $reason }. Perbaiki, atau tulis satu baris untuk tiap lompatan, misalnya “4 -> 14”.
problem-alias = Ini merujuk ke bagian lain dalam file. Tulis selengkapnya.
problem-unknown-list = Isi “{ $key }” tidak dikenali. Taruh lompatan di bawah “ladders”, “snakes”, atau “jumps”, atau hapus saja.
problem-not-one-value = “{ $key }” harus diisi sekali saja, dengan satu nilai.
problem-see-also = Lihat juga baris { $lines }.
problem-add-size = Untuk kotak lebih banyak, tambahkan baris seperti “ukuran: 200”.

## Boards: what was assumed or left out in reading a file

reading-sheet-chosen = Dari { $sheets } lembar dalam file, hanya “{ $name }” yang dibaca.
reading-sheets-left-out = Lembar yang terlalu besar, terlalu banyak, atau tidak terbaca diabaikan: { $names }. Impor satu per satu untuk tahu detailnya.
reading-sheet-missing = Tugas-tugasnya berasal dari lembar “{ $name }”, yang tidak ada atau tersembunyi di file ini. Pastikan lembar yang dibaca sudah benar.
reading-sheets-hidden = Lembar tersembunyi diabaikan: { $names }.
reading-columns-hidden = Kolom tersembunyi diabaikan: { $names }. Untuk memakainya, tampilkan kolomnya, lalu impor lagi file-nya.
reading-rows-hidden = Baris tersembunyi diabaikan: { $lines }. Untuk memakainya, tampilkan barisnya atau hapus filter, lalu impor lagi file-nya.
reading-column-missing = Ada fungsi yang dipilih untuk kolom “{ $column }”, tetapi kolom itu tidak ada di tabel ini.
reading-uncalculated = Rumus di baris { $lines } tidak punya hasil tersimpan, dan dianggap kosong. Buka buku kerjanya, lalu simpan lagi.
reading-drawings-left-out = Gambar di dalam buku kerja diabaikan. Tulis nama file-nya di satu kolom, lalu impor .zip berisi lembar dan file-file itu.
reading-art-missing = Gambar ilustrasinya tidak disertakan bersama file, jadi papan digambar seperti biasa. Satukan dengan file-nya dalam .zip, atau impor dengan nama papan ini setelah menyimpan.
reading-art-ambiguous = Ilustrasinya diabaikan, karena ada beberapa gambar dengan nama itu. Sebutkan juga foldernya.
reading-art-kept = File ini tidak menyebut ilustrasi, jadi papan tetap memakai ilustrasinya sendiri.
reading-art-dropped = Ilustrasi papan diabaikan, karena dipaskan untuk jumlah kotak yang berbeda. Impor lagi gambarnya setelah menyimpan.
reading-art-unusable = Ilustrasinya diabaikan.
reading-art-grid-assumed = File ini tidak menyebut letak kotak pada ilustrasi, jadi kotak disusun memenuhinya dalam grid { $rows } kali { $columns }.
reading-pictures-unreadable = Gambar untuk kotak { $squares } rusak atau tidak utuh, jadi diabaikan. Simpan lagi sebagai PNG, JPEG, GIF, atau WebP.
reading-pictures-too-large = Gambar untuk kotak { $squares } masing-masing lebih dari 17 juta piksel, jadi diabaikan. Perkecil ukurannya.
reading-pictures-too-many = Gambar untuk kotak { $squares } diabaikan, karena total isi zip lebih dari 200 juta piksel. Perkecil gambarnya.
reading-pictures-without-room = Gambar untuk kotak { $squares } diabaikan, karena server ini sudah mencapai batas 20 MB atau 5.000 gambar. Hapus papan yang bergambar, lalu impor lagi.
reading-pictures-missing = Gambar yang disebut untuk kotak { $squares } tidak ditemukan, jadi diabaikan. Semuanya harus satu .zip dengan lembarnya, dengan nama sesuai isi sel.
reading-pictures-ambiguous = Gambar yang disebut untuk kotak { $squares } diabaikan, karena ada beberapa file dengan nama itu. Sebutkan juga foldernya.
reading-pictures-unusable = Gambar untuk kotak { $squares } diabaikan. Isi dengan tautan https:// maksimal 300 karakter, atau nama file.
reading-titles-cut = Judul di kotak { $squares } lebih dari 100 karakter, jadi dipotong dan dimuat utuh di teksnya.
reading-counts-unread = Jumlah di kotak { $squares } bukan bilangan bulat dari 1 sampai sejuta, jadi dianggap 1.
reading-points-unread = Poin di kotak berikut diabaikan, karena bukan bilangan bulat atau tidak ada tugasnya: { $squares }.
reading-rewards-unread = Imbalan di kotak berikut diabaikan, karena tidak bisa diberikan bot atau tidak ada tugasnya: { $squares }. Bot bisa memberi “shield”, “boost”, “push”, “swap”, “skip”, dan “reroll”.
reading-kinds-unknown = Jenis kotak { $squares } tidak dikenali, jadi dianggap kotak biasa.
reading-size-assumed = Ukuran tidak disebut, jadi dianggap { $size }.
reading-size-from-rows = Ukurannya { $size }, karena barisnya sampai di situ.
reading-size-advice = Untuk mengubahnya, tulis “ukuran: 60” di baris pertama, atau tersendiri di baris baru paling atas pada lembar.
reading-title-taken-as-name = Baris { $line }, “{ $text }”, dianggap sebagai nama.
reading-title-left-out = Baris { $line }, “{ $text }”, dianggap judul dan diabaikan.
reading-comment-left-out = Baris { $line }: “{ $text }” dianggap komentar dan diabaikan. Agar tetap dipakai, apit seluruh teks dengan tanda kutip ganda.
reading-row-left-out = Baris { $line }, “{ $text }”, tidak menyebut kotak dan diabaikan.
reading-pool-task-changed = Baris { $line }: “{ $text }” tidak bisa dipakai apa adanya, jadi dipersingkat atau diabaikan.
reading-pool-unused = Tidak ada kotak yang mengundi dari kumpulan “{ $pool }”.
reading-count-line = Baris { $line }, “{ $text }”, dianggap sebagai jumlah baris sesudahnya.
reading-title-is-jump = Baris { $line }, “{ $text }”, dianggap lompatan, bukan tugas. Agar tetap menjadi tugas, tambahkan satu kata.
reading-line-as-text = Baris { $line }, “{ $text }”, dianggap teks dari tugas di atasnya, yang terlihat oleh pemain.
reading-no-headings = Baris { $line }, “{ $text }”, tidak berisi judul kolom yang aku kenal, jadi dibaca seperti baris-baris di bawahnya. Jika itu baris judul kolom, beri kolom tugas judul “Tugas”.
reading-numbered-past-hidden = Baris tersembunyi tidak mendapat kotak, jadi baris di bawahnya bergeser naik. Periksa tujuan lompatannya, atau tambahkan kolom nomor kotak.
reading-may-be-jump = Baris { $line }, “{ $text }”, mungkin dimaksudkan sebagai lompatan, tetapi tidak menjadi lompatan. Untuk membuatnya, tulis “Pergi ke 14” atau “Mundur 3” saja, atau tambahkan kolom “Tujuan”.
reading-unknown-key = Baris { $line }, “{ $text }”, bukan bagian papan dan diabaikan.
reading-numbered-by-order = Tidak ada kolom nomor kotak, jadi kotak mengikuti urutan baris.
reading-shifted-from-zero = Nomornya dimulai dari 0, sedangkan kotak dari 1, jadi semuanya ditambah satu.
reading-as-list = Ini dianggap daftar tugas.
reading-as-code = Ini dianggap kode program, dan hanya daftarnya yang dipakai.
reading-stop-on-finish = Perhentian di { $square } diabaikan, karena itu finis.
reading-jumps-past-stops = Lompatan dari kotak { $squares } melewati perhentian, jadi yang memakainya tidak pernah berhenti di sana.
reading-plain-squares = Baris untuk kotak { $squares } tidak berisi tugas atau lompatan, jadi dianggap kotak biasa. Angka 0 berarti tidak ada lompatan.

## Words in pictures

picture-heading = Ular Tangga
picture-start = START
picture-stop = STOP
picture-teleport = ke { $square }
picture-roll = { $name } dapat { $roll }
picture-roll-without-name = dapat { $roll }
picture-move = { $name } maju { $roll }
picture-move-without-name = maju { $roll }
picture-pick = { $name } pilih { $roll }, bukan { $other }
picture-pick-without-name = pilih { $roll }, bukan { $other }
picture-task = Tugas
picture-heat-heading = Tempat pemain mendarat
picture-heat-caption = Berapa kali satu pemain ada di tiap kotak per game
picture-heat-never = nihil
picture-lengths-heading = Lama main satu pemain
picture-lengths-heading-best-play = Lama main satu pemain jika optimal
picture-lengths-unit = giliran
picture-lengths-median = 50% dalam { $turns }
picture-lengths-most = 95% dalam { $turns }
picture-story-heading = Peluang menang per lemparan
picture-story-heading-best-play = Peluang menang per lemparan jika main optimal
picture-story-unit = lemparan
picture-story-turning-point = titik balik
picture-lengths-alt = Grafik lamanya game.
picture-heat-alt = Peta seberapa sering tiap kotak disinggahi. Yang paling ramai adalah kotak { $square }.
picture-tasks-alt = { $tasks } tugas.

## The daily

daily-name = Harian { $date }
daily-ends = berakhir { $when }
daily-seal = Segel: `{ $seal }`
daily-secret = Kunci rahasia: `{ $secret }`
daily-goal = Capai kotak { $square } dengan giliran sesedikit mungkin.
daily-already-played = Lemparan itu sudah dimainkan.
daily-turn = Giliran { $turn }:
daily-turn-of = Giliran { $turn } dari { $turns }:
daily-pick-at-start = di start. Pilih dadu.
daily-pick-on-square = di { $square }. Pilih dadu.
daily-pick-way = di { $square }. Pilih dadu dan jalan.
daily-picked = Kamu memilih **{ $face }**: { $way }.
daily-no-choice = **{ $first }** atau **{ $second }** sama saja: { $way }.
daily-double = Kembar **{ $face }**: { $way }.
daily-turns-passed = { $turns } giliran berlalu tanpa pilihan.
daily-way-too-far = kelebihan, tidak jalan
daily-way-plain = dari { $from } ke { $to }
daily-way-by =
    { $kind ->
        [ladder] dari { $from } naik tangga ke { $to }
        [snake] dari { $from } turun ular ke { $to }
        [teleport] dari { $from } lewat teleport ke { $to }
        [spring] dari { $from } lewat pegas ke { $to }
        [freeze] dari { $from } ke { $to }, kena kotak beku
       *[stop] dari { $from } ke { $to }, kena perhentian
    }
daily-took-on-par = Kamu finis dalam { $turns } giliran, pas par.
daily-took-under-par = Kamu finis dalam { $turns } giliran, { $by } di bawah par.
daily-took-over-par = Kamu finis dalam { $turns } giliran, { $by } di atas par.
daily-ran-out = Jatah { $turns } giliranmu habis di kotak { $square }.
daily-par-explained = Par-nya { $par }: hasil main optimal dengan dadu ini, yang bisa dikalahkan kalau hoki.
daily-green-pick = Hijau berarti kamu memilih dadu yang lebih baik.
daily-gave-nothing = Tidak ada pilihanmu yang merugikan.
daily-gave-away = Pilihanmu membuang { $turns } giliran.
daily-costliest-at-start = Paling rugi, di start: kamu memilih **{ $taken }**, padahal **{ $better }** lebih hemat { $turns } giliran.
daily-costliest-on-square = Paling rugi, di { $square }: kamu memilih **{ $taken }**, padahal **{ $better }** lebih hemat { $turns } giliran.
daily-rank = Kamu peringkat { $rank } dari { $members }.
daily-rank-so-far = Sejauh ini kamu peringkat { $rank } dari { $members }.
daily-joint-rank = Kamu berbagi peringkat { $rank } dari { $members }.
daily-joint-rank-so-far = Sejauh ini kamu berbagi peringkat { $rank } dari { $members }.
daily-streak = Kamu main { $days } hari beruntun.
daily-streak-and-best = Kamu main { $days } hari beruntun (rekor: { $best }).
daily-next = Harian berikutnya dan kunci rahasia yang ini hadir { $when }.
daily-score = { $turns } giliran
daily-score-on-par = { $turns } giliran, pas par
daily-score-under-par = { $turns } giliran, { $by } di bawah par
daily-score-over-par = { $turns } giliran, { $by } di atas par
daily-score-none = kehabisan giliran
daily-par = par { $par }
daily-table-empty = Tidak ada yang main sampai selesai.
daily-table-empty-yet = Belum ada yang main sampai selesai.
daily-table-hidden = { $members } anggota sudah main. Selesaikan punyamu untuk melihat hasil mereka.
daily-invitation = Semua dapat papan dan dadu yang sama, dan satu kesempatan secara privat. Cuma dua menit, dan berakhir { $when }.
daily-seal-today = Segel hari ini: `{ $seal }`
daily-secret-yesterday = Kunci rahasia kemarin: `{ $secret }`
daily-nobody-won = **Kemarin** tidak ada yang sampai finis.
daily-won-on-par = **Kemarin** { $names } menang dalam { $turns } giliran, pas par.
daily-won-under-par = **Kemarin** { $names } menang dalam { $turns } giliran, { $by } di bawah par.
daily-won-over-par = **Kemarin** { $names } menang dalam { $turns } giliran, { $by } di atas par.
daily-more-winners = { $others } lainnya
daily-members-played = { $members } anggota ikut main.
daily-record-own = Ini rekaman percobaanmu.
daily-record-best = Kamu tidak ikut main, jadi ini rekaman permainan optimal.
daily-record-check = Jalankan `snl verify { $file }` untuk mengecek tiap dadu, dan cocokkan segelnya dengan yang ditampilkan hari itu.
daily-not-stored = Tidak ada datamu untuk Harian itu di sini. Buka Harian hari ini dengan `/snl daily`.
daily-over = Harian itu berakhir tengah malam UTC, jadi percobaanmu tidak selesai. Yang baru sudah siap.
daily-unfinished = Hanya percobaan yang dimainkan sampai selesai yang bisa dibagikan. Buka Harian hari ini dengan `/snl daily`.
daily-open = Harian kamu sedang berjalan. Mainkan lewat tombolnya.
daily-shared = Kamu sudah membagikan hasil ini.
daily-sealed = Orang lain masih bisa memainkan dadu ini. Kunci rahasianya dibuka { $when }.
daily-share-elsewhere = Game tidak diizinkan di channel ini. Jalankan `/snl daily` di { $channels }, lalu bagikan di sana.
daily-share-nowhere = Tidak ada channel di server ini yang mengizinkan game, jadi hasilnya tidak bisa dibagikan. Moderator bisa mengubahnya dengan `/snl-mod settings`.
button-daily-play-today = Main hari ini
button-daily-go-on = Lanjutkan
button-daily-table = Peringkat
button-daily-that-table = Peringkat hari itu
button-daily-yesterday = Kemarin
button-daily-earlier = Sebelumnya
button-daily-share = Bagikan
button-daily-record = Cek dadu

## Past games

history-heading = Riwayat game
history-empty = Belum ada game yang dimainkan di sini. Buka dengan `/snl new`.
history-game-won = { $board }, { $players } pemain: { $winner } menang
history-game-won-by-default = { $board }, { $players } pemain: { $winner } menang WO
history-game-without-winner = { $board }, { $players } pemain: tanpa pemenang
history-game-choice = { $board }, { $rolls } lemparan
history-open = Lihat game
history-no-finished-game = Belum ada game yang selesai di channel ini. Buka dengan `/snl new`.
history-dice-sealed = Dadu tetap disegel sampai game berakhir, agar pemain tidak bisa mengintip lemparannya. Coba lagi setelah itu.
history-not-over = Game itu belum selesai. Lihat dengan `/snl board`.
forget-question = Hapus namamu dari game yang sudah selesai di server ini, beserta statistikmu?
forget-explained = Hasil Harian, catatan beruntun, dan pilihan bidakmu ikut dihapus. Harian hari ini langsung hilang dari peringkat, dan pilihan dadunya dihapus tengah malam UTC, agar tidak bisa dimainkan dua kali. Game-nya tetap ada, dengan “Mantan pemain” di kursimu. Game yang masih berjalan dan pesan yang sudah ada di chat tidak terpengaruh. Ini tidak bisa diurungkan.
forget-done = Selesai. Statistik dan hasil Harian lamamu sudah dihapus, dan namamu hilang dari { $games } game yang sudah selesai.
button-forget = Lupakan aku

## Statistics

stats-server-only = Statistik disimpan per server, jadi tidak ada di sini. Coba di server.
stats-none = **{ $name }** belum pernah main di sini sampai ada pemenang. Buka game dengan `/snl new`.
stats-totals = { $games } game, { $wins } kali menang
stats-events = Ikut { $events } event komunitas.
stats-events-and-proofs = Ikut { $events } event komunitas, dengan { $proofs } bukti disetujui.
stats-streak = Menang beruntun: kini { $streak }, rekor { $best }
stats-casual-streak = Beruntun di luar peringkat: kini { $streak }, rekor { $best }
stats-daily-streak = Main harian beruntun: sekarang { $streak }, rekor { $best }
stats-best-climb = Naik terjauh: { $squares } kotak, { $from } ke { $to }
stats-worst-fall = Jatuh terparah: { $squares } kotak, { $from } ke { $to }
stats-rival = Lawan **{ $name }**: menang { $wins }, kalah { $losses }
stats-rival-in-games = Lawan **{ $name }**: menang { $wins }, kalah { $losses } dari { $games } game
stats-details-later = Catatan naik, jatuh, dan rival dihitung mulai game berikutnya.
stats-details-partial = Catatan naik, jatuh, dan rival hanya mencakup { $covered } dari { $games } game ini.
stats-ranked = { $games } game masuk peringkat: { $wins } kali menang, ekspektasi { $expected }
stats-casual = { $games } game di luar peringkat: { $wins } kali menang
stats-fastest = Menang tercepat: { $rolls } lemparan
stats-met = Bertemu { $snakes } ular dan { $ladders } tangga
stats-faces = Angka 1 sampai 6 dalam { $rolls } lemparan dadu adil: { $shares }.
stats-off-the-table = Game solo, game dengan bot, tendangan, item, atau dadu curang, dan menang WO tidak masuk peringkat. Event komunitas tidak dihitung sebagai game.
stats-table-all = Peringkat sepanjang masa
stats-table-month = Peringkat bulan ini
stats-table-empty = Belum ada siapa-siapa. Main berdua atau lebih dengan `/snl new`.
stats-table-place = { $name }: **{ $wins } kali menang** dari { $games } game, ekspektasi { $expected }

## Checking a game's record

verdict-sound = **Dadunya terbukti sah.** Seluruh { $rolls } lemparan sesuai dengan kunci rahasia, dan tiap langkah sesuai aturan.
verdict-unsound = Game ini tidak lolos pengecekan.
verdict-game = **{ $game }**, yang berakhir pada { $date }
verdict-another-open = Game yang sedang berjalan di sini bisa dicek setelah berakhir.
verdict-seal = Segel, untuk dicocokkan dengan yang di lobi: `{ $seal }`
verdict-secret = Kunci rahasia: `{ $secret }`
verdict-check = Tak perlu percaya begitu saja pada bot: jalankan `snl verify { $file }` pada rekamannya.

## Why a record is refused

record-not-json = Baris { $line } bukan JSON. Berikan file persis seperti hasil /snl verify atau snl export.
record-not-an-object = Ini bukan rekaman game.
record-bad-field = Ini bukan rekaman game ({ $path }).
record-not-an-object-explained = Ini bukan rekaman game (tingkat teratas: { $reason }).
record-bad-field-explained = Ini bukan rekaman game ({ $path }: { $reason }).
record-unknown-format = Ini bukan rekaman game (format: seharusnya “{ $expected }”; format yang lebih baru perlu snl yang lebih baru).
record-later-rules = Game ini dimainkan dengan aturan versi { $version }, sedangkan snl ini baru mengenal sampai versi { $known }. Perbarui snl untuk mengeceknya.
record-uncheckable-die = Bobot dadu yang bisa dicek adalah bilangan bulat dengan total antara 1 dan 2^32.
record-faulty-board = Papan dalam rekaman ini bermasalah.
record-seal-missing = Bukti segelnya tidak ada: tiap game yang dimainkan di Discord memilikinya.
record-secret-altered = Kunci rahasia telah diubah: tidak cocok dengan hash yang diumumkan.
record-secret-removed = Kunci rahasia telah dihapus: game yang selesai selalu membukanya.
record-roll-against-secret = Lemparan ke-{ $number } telah diubah: di rekaman { $claimed }, tapi menurut kunci rahasia { $due }.
record-roll-against-log = Lemparan ke-{ $number } telah diubah: di rekaman { $claimed }, tapi menurut log { $due }.
record-first-die-against-secret = Dadu pertama pada lemparan ke-{ $number } telah diubah: di rekaman { $claimed }, tapi menurut kunci rahasia { $due }.
record-second-die-against-secret = Dadu kedua pada lemparan ke-{ $number } telah diubah: di rekaman { $claimed }, tapi menurut kunci rahasia { $due }.
record-pick-of-neither = Lemparan ke-{ $number } telah diubah: rekaman memilih { $claimed }, tapi dadunya { $first } dan { $second }.
record-parts-against-secret = Lemparan ke-{ $number } telah diubah: menurut kunci rahasia, dadunya { $due }.
record-draw-against-secret = Entri ke-{ $number } telah diubah: menurut kunci rahasia, tugas lain yang terundi.
record-gift-against-secret = Langkah ke-{ $number } telah diubah: menurut kunci rahasia, isi kadonya lain.
record-move-not-allowed = Langkah ke-{ $number } telah diubah: aturan tidak mengizinkannya saat itu.
record-move-against-rules = Langkah ke-{ $number } telah diubah: log berbeda dari hasil menurut aturan.
record-event-not-allowed = Entri ke-{ $number } ({ $type }) telah diubah: aturan tidak mengizinkannya saat itu.
record-event-against-rules = Entri ke-{ $number } ({ $type }) telah diubah: log berbeda dari hasil menurut aturan.
record-move-missing = Langkah ke-{ $number } tidak ada di daftar langkah.
record-move-altered = Langkah ke-{ $number } telah diubah: rekaman membawa { $player } dari { $from } ke { $to }, tapi angka { $roll } membawa { $duePlayer } dari { $dueFrom } ke { $dueTo }.
record-move-added = Langkah ke-{ $number } telah ditambahkan: log hanya berisi { $rolls } lemparan.
record-players-altered = Daftar pemain telah diubah: log mencatat { $seats } pemain.
record-winner-altered = Pemenang telah diubah: menurut log { $due }.
record-end-removed = Akhir log telah dihapus: hanya game yang selesai yang membuka kunci rahasianya.

## What a server's settings refuse

server-wrong-channel = Game tidak diizinkan di channel ini. Buka { $channels }.
server-channels-deleted = Game tidak diizinkan di channel ini, dan semua channel yang mengizinkannya sudah dihapus.
server-allow-channel = Moderator bisa mengubahnya dengan `/snl-mod settings`: `add-channel` mengizinkan channel ini, dan `reset:channels` mengizinkan semuanya.
server-not-a-starter = Di server ini, hanya { $roles } dan moderator yang bisa membuka game. Minta bantuan mereka, lalu `/snl join`.
server-starters-deleted = Di server ini, hanya moderator yang bisa membuka game, karena semua role yang diizinkan sudah dihapus.
server-allow-starter = Moderator bisa mengubahnya dengan `/snl-mod settings`: `add-starter` mengizinkan satu role, dan `reset:starters` mengizinkan semua orang.
server-unplayable = **{ $board }** tidak bisa dimainkan dengan aturan { $rules }, jadi tidak ada yang berubah.
server-unplayable-mend = Pilih `board` dan `rules` yang cocok, atau perbaiki papannya dengan `/snl-mod board edit`.
server-not-manager = Hanya anggota dengan izin Kelola Server yang bisa mengubah role moderator. Minta bantuan mereka.
server-everyone-moderates = Itu akan menjadikan semua anggota moderator. Pilih role yang lebih terbatas.
server-list-full = Daftar itu maksimal berisi 40. Hapus satu dulu, atau kosongkan dengan `reset`.

## Community events

event-title-marathon = Maraton
event-title-team-race = Lomba tim
event-title-solo-race = Lomba solo
button-event-roll = Lempar
button-event-move-on = Maju
button-event-standings = Klasemen
button-event-manage = Kelola
button-event-join = Gabung
button-event-start = Mulai
button-event-board = Papan
button-event-picture = Gambar
event-heading = { $event }, di papan { $board }
event-heading-players = { $players } pemain
event-heading-teams = { $teams } tim
event-heading-ends = berakhir { $when }
event-players-so-far = Sejauh ini { $players } pemain.
event-roll-to-join = Lempar dadu untuk ikut.
event-is-paused = **Dijeda.** Moderator bisa melanjutkannya.
event-ends-before-roll = Event berakhir { $when }, sebelum { $who } bisa melempar lagi.
event-next-roll = Lemparan berikutnya untuk { $who }: { $when }.
event-can-roll = { $who } sudah bisa melempar.
event-pick-way = { $who }, pilih jalanmu.
event-pick-way-for = { $who }, pilih jalan untuk angka **{ $face }** yang kamu dapat.
event-can-move = { $who } sudah bisa maju.
event-key = { $medal } terdepan, { $you } kamu, { $single } satu pemain, { $shared } beberapa
event-key-and-crowd = { $medal } terdepan, { $you } kamu, { $single } satu pemain, { $shared } beberapa. Paling ramai: { $players } pemain di kotak { $square }.
event-standings-live = { $event }: klasemen live
event-standings-final = { $event }: klasemen akhir
event-totals-live = { $total } peserta, { $rolls } lemparan. Pesan ini diperbarui otomatis.
event-totals-final = { $total } peserta, { $rolls } lemparan
event-standings-reposted = Klasemen live yang baru sedang dikirim ke { $channel }. Sematkan jika mau: isinya diperbarui otomatis.

## How an event works

event-terms-start = Dimulai pada { $date }, { $when }.
event-terms-start-by-hand = Dimulai saat moderator menekan **Mulai**.
event-terms-end =
    { $finishers ->
        [1] Berakhir begitu ada yang mencapai kotak { $square }.
       *[other] Berakhir saat { $finishers } peserta mencapai kotak { $square }, dan yang pertama menang.
    }
event-terms-most-points = **Poin terbanyak di akhir menang.**
event-terms-end-all = Berakhir begitu semua finis.
event-terms-end-some =
    { $finishers ->
        [1] Berakhir begitu ada yang mencapai kotak { $square }.
       *[other] Berakhir saat { $finishers } peserta mencapai kotak { $square }.
    }
event-terms-end-day-after = Berakhir sehari setelah semua finis.
event-terms-date =
    { $limit ->
        [exact] Berakhir pada { $date }.
       *[latest] Paling lambat berakhir pada { $date }.
    }
event-terms-length =
    { $limit ->
        [exact] Berakhir { $length } setelah dimulai.
       *[latest] Paling lambat berakhir { $length } setelah dimulai.
    }
event-terms-end-or-date =
    { $finishers ->
        [1] Berakhir begitu ada yang mencapai kotak { $square }, atau pada { $date } dengan yang terdepan sebagai pemenang.
       *[other] Berakhir saat { $finishers } peserta mencapai kotak { $square } (yang pertama menang), atau pada { $date } dengan yang terdepan sebagai pemenang.
    }
event-terms-end-or-length =
    { $finishers ->
        [1] Berakhir begitu ada yang mencapai kotak { $square }, atau { $length } setelah dimulai dengan yang terdepan sebagai pemenang.
       *[other] Berakhir saat { $finishers } peserta mencapai kotak { $square } (yang pertama menang), atau { $length } setelah dimulai dengan yang terdepan sebagai pemenang.
    }

## An event's news

event-call-start = **{ $event }** telah dimulai.
event-call-end = **{ $event }** berakhir { $when }, pada { $date }.
event-call-waiting = Ada { $waiting } bukti yang menunggu ditinjau di **{ $event }**. Yang terlama dikirim { $when }.
event-review-moved = Bukti kini masuk ke { $channel }, termasuk yang sedang menunggu.
event-reviewers-called = { $role } dipanggil saat ada bukti baru dari lomba di { $channel }, dan sekali lagi jika bukti sudah menunggu enam jam.
event-reviewers-note = Discord hanya memberi notifikasi ke role jika role itu boleh di-mention siapa saja, atau bot boleh me-mention semua role. Hanya moderator yang bisa memutuskan bukti.
event-changed = **{ $event }** di { $channel }:
event-unchanged = Tidak ada yang berubah pada **{ $event }** di { $channel }.
event-finished-first = { $who } finis pertama dan memenangkan **{ $event }**.
event-finished = { $who } finis di **{ $event }**, di posisi ke-{ $place }.
event-finished-on-points = { $who } finis di **{ $event }**, dengan { $points } poin.
event-closing = Tidak ada lagi yang masih bermain, jadi event berakhir { $when } kecuali ada peserta baru.
notice-wins = { $who } kini menjadi yang pertama finis, dan menang.
notice-place = { $who } kini di posisi ke-{ $place }.
notice-place-points = { $who } kini di urutan finis ke-{ $place }, dengan { $points } poin.
notice-finishes-first = { $who } finis pertama, dan **menang**.
notice-finishes = { $who } finis di posisi ke-{ $place }.
notice-ends = **Event berakhir.**
notice-task-replaced = { $who }: tugas di kotak { $square } diganti dengan tugas lain.
notice-task-recounted = { $who }: jumlah yang dibutuhkan untuk tugas di kotak { $square } berubah.
notice-task-edited = { $who }: detail tugas di kotak { $square } berubah.
notice-task-now = Sekarang tugasnya “{ $title }”.
notice-task-now-count = Sekarang tugasnya “{ $title }”, ×{ $needs }.
notice-freed = { $who }: tugas di kotak { $square } dihapus atau tidak butuh bukti lagi, jadi tidak ada lagi yang perlu dikerjakan di sana.
notice-displaced = { $who }: item yang menunggu mulai berlaku, dan membawa ke kotak { $square }.
notice-unneeded = { $who }: bukti yang masih menunggu ditarik, karena tidak dibutuhkan lagi.
notice-unreviewed = { $who }: bukti yang masih menunggu tidak ditinjau, karena lomba berakhir.
notice-filtered = { $who }: Discord menolak sebagian buktimu, misalnya gambar atau tautan, jadi moderator menerimanya tanpa bagian itu. Jika ditolak, kirim yang lain.
notice-placed = { $members } kini menjadi anggota { $who }.
notice-unplaced = { $members } bukan lagi anggota { $who }.
notice-captains =
    { $amount ->
        [0] { $who } kini tanpa kapten, jadi anggota mana pun bisa melempar.
       *[other] Kini hanya { $members } yang bisa melempar dan skip untuk { $who }.
    }
event-export-so-far = **{ $event }** di { $channel }: hasil sementara, dan semua yang terjadi.
event-export-final = **{ $event }** di { $channel }: hasil akhir, dan semua yang terjadi.
event-suggestion-open = { $event } · aktif · dibuat { $created } UTC
event-suggestion-ended = { $event } · berakhir · dibuat { $created } UTC

## Ending and leaving an event

event-would-end = Itu akan mengakhiri **{ $event }** di { $channel }, jadi tidak ada yang diubah. Jika memang ingin diakhiri, gunakan `/snl-mod event end`.
event-end-by-end = Akhiri **{ $event }** di { $channel } sekarang?
event-end-by-approval = Menyetujui ini akan mengakhiri **{ $event }** di { $channel }.
event-end-by-reopening = Membatalkan ini memulihkan satu finis, sehingga **{ $event }** di { $channel } berakhir.
event-end-by-sheet = Dengan lembar ini ada yang finis, sehingga **{ $event }** di { $channel } berakhir.
event-end-by-task = Dengan perubahan tugas itu ada yang finis, sehingga **{ $event }** di { $channel } berakhir.
event-finish-by-task = Dengan perubahan tugas itu ada yang finis di **{ $event }** di { $channel }.
event-would-finish = { $who } akan finis.
event-end-winner = { $who } akan menang.
event-end-no-winner = Tidak akan ada pemenang.
event-end-instead = Dengan `/snl-mod event end`, yang terdepan akan menang.
event-end-unreviewed = { $unreviewed } bukti tidak akan pernah ditinjau.
event-end-is-final = Ini tidak bisa diurungkan, dan setelahnya tidak ada yang bisa dikoreksi, karena kunci rahasia dadu akan terbuka untuk umum.
button-event-end = Akhiri event
button-event-approve-last = Setujui dan akhiri
button-event-import-and-end = Impor dan akhiri
button-event-remove-and-end = Hapus dan akhiri
button-event-save-and-end = Simpan dan akhiri
button-event-go-ahead = Lanjutkan
event-has-ended = **{ $event }** telah berakhir. Hasilnya dikirim ke { $channel }, dan file-nya bisa diambil dengan `/snl-mod event export`.
event-you-left = Kamu sudah keluar dari **{ $event }**.
event-leave-question = Keluar dari { $event }?
event-leave-warning = Kamu tidak bisa bergabung lagi. Hanya moderator yang bisa memasukkanmu kembali.
button-event-leave = Keluar dari event

## What an event refuses

event-refused-no-event = Server ini belum pernah punya event. Buat dengan `/snl-mod event marathon` atau `race`.
event-refused-started = Event sudah dimulai. Jeda sementara dengan `/snl-mod event pause`.
event-refused-start-passed = Waktu mulai di pratinjau ini sudah lewat. Tekan **Edit** untuk mengganti atau mengosongkannya.
event-refused-channel-reviews = Channel ini dipakai untuk meninjau lomba, jadi pemain akan melihat buktinya. Buat event di channel lain.
event-refused-just-rolled = Tombol itu baru saja dipakai melempar, jadi tekanan kedua diabaikan. Untuk melempar lagi, gunakan tombol **Lempar** terbaru atau `/snl roll`.
event-refused-target-finished = Peserta itu sudah finis. Urungkan dulu, dengan `/snl-mod event undo` dan namanya.
event-refused-already-there = Peserta itu sudah ada di kotak itu, jadi tidak ada yang berubah.
event-refused-nothing-to-grant = Sebutkan berapa `skips` atau `rerolls` yang diberikan, atau `item` apa.
event-refused-bad-item = “{ $text }” bukan item. Tulis `shield`, `boost`, `push`, atau `swap`. Turbo atau dorongan bisa 1 sampai { $most } kotak: `boost 5`.
event-refused-not-started = Event belum dimulai. Moderator memulainya dengan `/snl-mod event start`.
event-refused-removed = Kamu sudah tidak ikut event ini. Moderator bisa memasukkanmu kembali dengan `/snl-mod event member`.
event-refused-use-event-member = Dalam event, gunakan `/snl-mod event member` dengan `remove`, yang juga mencatat alasannya.
event-refused-cannot-post = Untuk event, bot harus bisa mengirim pesan sendiri di sini. Beri izin Lihat Channel dan Kirim Pesan (dan Hubungkan, di channel suara), atau mention bot di sini jika ini thread privat. Lalu coba lagi.
event-refused-ends-too-soon = Waktu berakhir harus di masa depan, dan setelah waktu mulai. Mundurkan waktu berakhir, atau mulai lebih awal.
event-which = Event yang mana? Pilih dari daftar opsi `event`, atau jalankan ini di channel-nya.
event-which-open = **{ $event }** di { $channel }
event-which-ended = **{ $event }** di { $channel }, sudah berakhir
event-refused-unknown = Tidak ada event bernama “{ $name }” di sini. Pilih dari daftar yang muncul saat kamu mengetik.
event-refused-ended = Event ini sudah berakhir: **{ $event }**. Tidak ada yang berubah. Untuk event lain, jalankan perintah di channel-nya.
event-refused-overtaken = Ada langkah baru sejak kamu membuka formulir itu, jadi tidak ada yang dibatalkan. `/snl log` menampilkannya.
event-refused-undo = Tidak ada yang diurungkan, karena perubahan terakhir tidak bisa diurungkan dengan cara ini:
event-refused-undo-advice = Jika ada perintah khusus untuk itu, pakai perintah tersebut. Untuk mengurungkan langkah terakhir satu tim atau pemain, sebutkan namanya.
event-refused-outdated = Tidak ada yang dilakukan, karena event sudah berubah sejak pertanyaan itu dan hasilnya kini akan berbeda. Ulangi untuk melihat apa yang terjadi sekarang.
event-refused-reason-needed = Itu butuh alasan, yang akan dicatat. Tidak ada yang diubah.
event-refused-unfit-team = **{ $event }** tidak punya tim, jadi tidak ada yang diubah. Kosongkan `team`, atau sebutkan lomba yang kamu maksud dengan `event`.
event-refused-unfit-member = Di **{ $event }** yang melangkah adalah tim, bukan anggota, jadi tidak ada yang diubah. Isi `team` dan kosongkan `member`, atau sebutkan event lain dengan `event`.
event-refused-time = “{ $text }” tidak bisa dipakai. Isi waktu dalam setahun ke depan, misalnya `{ $example }`, atau durasi seperti `7d`.
event-refused-unclear-time = “{ $text }” bisa dibaca dengan lebih dari satu cara. Ketik waktu yang kamu maksud, dalam zona { $zone }: { $readings }
event-refused-unclear-zone = “{ $text }” bisa berarti beberapa zona waktu. Yang mana zonamu? { $zones }
event-refused-amount = “{ $text }” bukan angka dari 0 sampai { $most }. Ketik angkanya, atau kosongkan.
event-refused-zone = “{ $text }” bukan zona waktu. Pilih dari daftar, misalnya `Europe/Berlin`.
panel-refused-everyone-not-called = Bot tidak pernah mem-ping seluruh server, jadi tidak ada yang berubah. Pilih role untuk para peninjau.
panel-refused-review-unchanged = Pilih channel untuk memindahkan peninjauan, role untuk dipanggil, atau keduanya.
panel-refused-not-a-person = Bot tidak bisa ikut. Pilih orang.
panel-refused-board-fixed = Lomba sudah dimulai, jadi ukuran, lompatan, dan perhentiannya sudah masuk rekaman dan tidak bisa diubah. Tidak ada yang berubah. Tugasnya masih bisa diubah.
panel-refused-sheet-outdated = Tugas atau papan sudah berubah sejak pratinjau ini, jadi tidak ada yang diimpor. Jalankan lagi `/snl-mod event sheet` untuk pratinjau baru.
panel-refused-unknown-player = Tidak ada yang bernama “{ $text }” di event ini. Isi namanya sesuai klasemen, atau ID penggunanya.
panel-refused-players-alike = Ada beberapa pemain bernama “{ $text }”. Isi ID penggunanya saja.
panel-refused-not-a-square = “{ $text }” bukan kotak. Isi nomornya, misalnya 12.
panel-refused-stop-unplayable = Papan tidak akan bisa dimainkan seperti itu, jadi tidak ada yang berubah.
panel-refused-sheet-faulty = **Lembar itu punya { $faults } kesalahan,** jadi tidak ada yang berubah. Perbaiki, lalu impor lagi.

## An event's preview

event-preview-heading = Pratinjau: { $event }, di papan { $board }
event-preview-outside-channels = Channel ini tidak termasuk yang diizinkan untuk game di `/snl-mod settings`. Event tetap akan berjalan di sini.
event-preview-advice = **Belum ada yang tampil untuk umum.** Atur di bawah sampai pas, lalu tekan **Buat**.
event-preview-change-board = Ganti papan
event-preview-change-rules = Ubah aturan
event-preview-switches = Nyalakan atau matikan opsi
event-preview-turn-on = Nyalakan: { $setting }
event-preview-turn-off = Matikan: { $setting }
button-event-create = Buat
button-event-edit = Edit
button-event-more-rules = Aturan lain
event-form-details = Edit event
event-form-rules = Aturan lain (boleh kosong)
event-field-title = Judul
event-field-title-hint = Nama event
event-field-starts = Mulai
event-field-starts-hint = Misalnya besok 20:00, 2027-07-10 20:00, atau 2h. Kosongkan untuk mulai manual
event-field-ends = Berakhir
event-field-ends-hint = Misalnya 2027-07-10 20:00, atau durasi seperti 7d sejak mulai. Kosongkan jika tanpa batas waktu
event-field-zone = Zona waktu
event-field-zone-hint = Misalnya Jakarta, Singapura, atau UTC+2. Kosongkan untuk UTC

## The moderators' panel

button-panel-start = Mulai sekarang
button-panel-pause = Jeda
button-panel-resume = Lanjut
button-panel-queue = Antrean bukti
button-panel-place = Atur anggota
button-panel-grant = Beri
button-panel-move = Pindahkan
button-panel-undo = Urungkan
button-panel-task = Edit tugas
button-panel-task-or-stop = Edit tugas/perhentian
button-panel-starts = Waktu mulai
button-panel-ends = Waktu berakhir
button-panel-standings = Kirim klasemen
button-panel-export = Ekspor
button-panel-more = Lainnya
button-panel-add-team = Tambah tim
button-panel-add-member = Tambah anggota
button-panel-remove-member = Keluarkan anggota
button-panel-review = Channel dan role peninjau
button-panel-sheet = Impor lembar perbaikan
button-panel-end = Akhiri
button-panel-refresh = Segarkan
button-panel-back = Kembali
panel-heading = { $event } di { $channel }
panel-blocked = Bot tidak bisa mengirim di { $channels }, jadi pesan tertahan.
panel-ended = **Berakhir** { $when }.
panel-running = Sedang berjalan.
panel-paused = Sedang dijeda.
panel-not-started = Belum dimulai.
panel-starts = Dimulai pada { $date }.
panel-no-start = Waktu mulai belum diatur.
panel-ends = Berakhir pada { $date }, { $when }.
panel-ends-after = Berakhir { $length } setelah dimulai.
panel-no-end = Waktu berakhir belum diatur.
panel-teams = Ada { $total } tim dan { $rolls } lemparan.
panel-players = Ada { $total } pemain dan { $rolls } lemparan.
panel-leader = **{ $who }** paling depan, di kotak { $square } dari { $size }.
panel-choosing = Belum memilih jalan: { $players }.
panel-no-proof = Tidak ada bukti yang menunggu di { $channel }.
panel-proof-waiting = **{ $waiting } bukti menunggu** di { $channel }. Yang terlama dikirim { $when }.
panel-reviewers = Role peninjau: { $role }.
panel-no-reviewers = Role peninjau belum diatur.
panel-on-trust = Bukti sah atas dasar percaya, jadi tidak ada yang menunggu.
panel-calls = Yang dipanggil: { $calls }.
panel-calls-start = role tim saat mulai
panel-calls-decision = role tim saat ada keputusan
panel-calls-proof = peninjau saat ada bukti baru
panel-calls-waiting = peninjau saat bukti lama menunggu
panel-calls-end = semua peserta menjelang waktu berakhir
panel-no-calls = Tidak ada yang dipanggil.
panel-call-list = Nyalakan atau matikan panggilan
panel-call-start-on = Panggil role tim saat mulai
panel-call-start-off = Jangan panggil role tim saat mulai
panel-call-decision-on = Panggil role tim saat ada keputusan
panel-call-decision-off = Jangan panggil role tim saat ada keputusan
panel-call-proof-on = Panggil peninjau saat ada bukti baru
panel-call-proof-off = Jangan panggil peninjau saat ada bukti baru
panel-call-waiting-on = Panggil peninjau saat bukti lama menunggu
panel-call-waiting-off = Jangan panggil peninjau saat bukti lama menunggu
panel-call-end-on = Panggil semua menjelang waktu berakhir
panel-call-end-off = Jangan panggil semua menjelang waktu berakhir
panel-who-move = **{ $event }**: siapa yang dipindahkan?
panel-who-undo = **{ $event }**: langkah terakhir siapa yang diurungkan?
panel-who-grant = **{ $event }**: siapa yang diberi skip, lempar ulang, atau item?
panel-who-list = Pilih satu
panel-who-last-change = Perubahan terakhir di event
panel-who-square = Di kotak { $square }
panel-who-typed = Orang lain, ketik namanya
panel-list-change-team = Ubah nama, logo, role, atau channel tim
panel-list-remove-team = Hapus tim
panel-list-remove-logo = Hapus logo tim
panel-has-logo = logo
panel-field-logo = Logo
panel-square-is-stop = Kotak ini perhentian, yang tak bisa dilewati lemparan.
panel-stops = Perhentian ada di kotak { $squares }.
button-panel-clear-stop = Hapus perhentian
button-panel-make-stop = Jadikan perhentian
button-panel-edit-task = Edit tugas
button-panel-another-square = Kotak lain
panel-form-pause = Jeda event
panel-form-starts = Atur waktu mulai
panel-form-ends = Atur waktu berakhir
panel-form-end = Akhiri event, setelah satu konfirmasi lagi
panel-form-square = Edit kotak
panel-form-move = Pindahkan bidak
panel-form-grant = Beri skip, lempar ulang, atau item
panel-form-undo = Urungkan langkah
panel-field-reason = Alasannya?
panel-field-reason-hint = Ini dicatat di log publik.
panel-field-name = Siapa?
panel-field-name-hint = Namanya sesuai klasemen, atau ID penggunanya
panel-field-when = Kapan?
panel-field-when-hint = YYYY-MM-DD HH:MM zona { $zone }, atau durasi seperti 7d
panel-field-square = Kotak mana, dari { $least } sampai { $most }?
panel-field-skips = Skip
panel-field-rerolls = Lempar ulang
panel-field-item = Item
panel-field-member = Anggota
panel-field-role = Role
panel-field-channel = Channel
panel-field-file = File
panel-field-team-name = Nama tim
panel-field-new-name = Nama baru
panel-field-stays = Yang dikosongkan tidak berubah.

## Marathons

button-marathon-remind = Ingatkan aku
button-marathon-stop-reminding = Matikan pengingat
marathon-reminder = Sudah bisa lempar dadu lagi.
marathon-reminders-on = Kamu akan di-ping di sini tiap kali bisa melempar lagi.
marathon-reminders-off = Kamu tidak akan diingatkan lagi.
marathon-refused-no-marathon = Itu hanya untuk maraton, dan tidak ada maraton di channel ini.
marathon-refused-event-full = Event ini penuh: maraton menampung 10.000 pemain, dan lomba solo 1.000. Tonton dengan `/snl board`.
marathon-refused-whom = Sebutkan bidak siapa lewat opsi `member`.
marathon-tasks-unused = Papan ini punya tugas, tapi maraton tidak menampilkannya dan tidak meminta bukti. Agar anggota mengerjakan tugas sendiri-sendiri, gunakan `/snl-mod event race` tanpa tim.
marathon-field-bank = Lemparan terlewat yang bisa disimpan
marathon-field-bank-hint = Maksimal 10, untuk dipakai lain waktu
marathon-field-cooldown = Cooldown
marathon-field-cooldown-hint = Misalnya 6h. Kosongkan untuk satu lemparan sehari
marathon-terms-daily = Lempar sekali sehari, mulai tengah malam zona { $zone }. Kamu bisa ikut kapan saja, cukup dengan melempar.
marathon-terms-wait = Lempar sekali tiap { $length }. Kamu bisa ikut kapan saja, cukup dengan melempar.
marathon-terms-bank = Hingga { $bank } lemparan yang terlewat disimpan untuk nanti.
marathon-terms-freeze-daily = Kotak beku menahanmu sehari untuk tiap gilirannya.
marathon-terms-freeze-wait = Kotak beku menambah satu masa tunggu untuk tiap gilirannya.
marathon-forecast = **Perkiraan:** dengan { $players } pemain yang tak pernah absen melempar, pemenang butuh sekitar { $length }.
marathon-forecast-endless = **Perkiraan:** dengan { $players } pemain yang tak pernah absen melempar, pemenang butuh kira-kira seumur hidup.
marathon-forecast-end = Jika waktu habis lebih dulu, yang terdepan menang.

## How a race works

race-plan-solo = Semua berlomba sendiri, hingga 1.000 anggota. Untuk lomba tim, isi nama tim lewat **Edit**.
race-plan-teams = Tim: { $teams }.
race-plan-choose = Anggota yang bergabung memilih timnya.
race-plan-dealt = Anggota yang bergabung dibagi rata.
race-plan-placed = Anggota berasal dari role, atau ditempatkan moderator.
race-plan-review = Bukti dikirim ke { $channel }.
race-plan-unposted = Bukti tidak diposting di mana pun, karena tugasnya tersembunyi. `/snl-mod event queue` menampilkan yang terbaru.
race-plan-art-shows = Semua orang bisa melihat ilustrasi papan. Jika tugas tampak di sana, tugas itu tidak tersembunyi.
race-switch-sign-up = anggota bergabung sendiri
race-switch-choose = anggota memilih timnya
race-switch-hidden = tugas tersembunyi sampai dicapai
race-switch-auto-roll = langsung lempar begitu tugas selesai
race-switch-self-review = moderator boleh menyetujui bukti sendiri
race-switch-trust = bukti sah atas dasar percaya
race-switch-points = poin terbanyak menang
race-switch-shuffled = urutan tugas diacak
event-switch-peaceful = tanpa item untuk menyerang lawan
event-terms-peaceful = Tidak ada yang bisa mendorong lawan atau bertukar posisi dengannya.
race-terms-rewards = Beberapa tugas memberi imbalan. Kamu bisa menyimpan { $most } item, dan memakai satu sebelum tiap lemparan.
race-field-skips = Skip per tim atau pemain
race-field-skips-hint = Skip melewatkan tugas tanpa kehilangan kotaknya
race-field-skip-after = Skip gratis setelah
race-field-skip-after-hint = Misalnya 24h di satu tugas
race-field-reroll-after = Lempar ulang gratis setelah
race-field-reroll-after-hint = Misalnya 12h di satu tugas
race-field-cooldown = Cooldown
race-field-cooldown-hint = Selang minimal antarlemparan, misalnya 6h
race-field-approve-after = Setujui bukti yang tak ditinjau setelah
race-field-approve-after-hint = Misalnya 8h
race-field-teams = Tim
race-field-teams-hint = Pisahkan nama dengan koma. Kosongkan agar semua berlomba sendiri
race-lobby-advice = Moderator: `/snl-mod event team` menambah atau mengubah tim, `member` mengeluarkan anggota, dan `task` mengedit tugas.
race-terms-solo = Lempar dadu, lalu kirim bukti tugas di kotakmu dengan `/snl submit`. Setelah disetujui, kamu bisa melempar lagi. Kamu bisa ikut kapan saja, cukup dengan melempar.
race-terms-teams = Anggota mana pun bisa melempar untuk timnya, lalu mengirim bukti tugas di kotak itu dengan `/snl submit`. Setelah disetujui, tim bisa melempar lagi.
race-terms-roll =
    { $racer ->
        [player] Lempar dadu, lalu kirim bukti tugas di kotakmu dengan `/snl submit`. Kamu bisa ikut kapan saja, cukup dengan melempar.
       *[team] Anggota mana pun bisa melempar untuk timnya, lalu mengirim bukti tugas di kotak itu dengan `/snl submit`.
    }
race-terms-no-die =
    { $racer ->
        [player] Tekan **Maju** atau gunakan `/snl roll` untuk ikut dan mendapat tugas pertamamu. Kirim bukti dengan `/snl submit`, dan tiap tugas yang selesai membuatmu maju.
       *[team] Anggota mana pun bisa menekan **Maju** atau memakai `/snl roll` untuk tugas pertama tim. Kirim bukti dengan `/snl submit`, dan tiap tugas yang selesai membuat tim maju.
    }
race-terms-review = Bukti sah setelah disetujui moderator.
race-terms-trust = Bukti langsung sah, dan semua orang di sini melihatnya. Moderator bisa menolaknya nanti, yang berarti kembali ke tugas itu.
race-terms-trust-hidden = Bukti langsung sah. Moderator bisa menolaknya nanti, yang berarti kembali ke tugas itu.
race-terms-earned = Tiap bukti menyebut berapa kotak yang didapat, maksimal { $most } per langkah.
race-terms-shuffled = Tiap peserta mendapat tugas dengan urutannya sendiri.
race-terms-common-task = Di kotak tanpa tugas sendiri, tugasnya “{ $task }”.
race-terms-captains = Jika tim punya kapten, hanya mereka yang menjalankan langkahnya.
race-terms-draws = Kotak dengan kumpulan mengundi { $amount } tugas, dan { $choose } di antaranya harus selesai.
race-terms-points = Tiap tugas bernilai 1 poin, kecuali disebutkan lain.
race-terms-finish-points =
    { $places ->
        [1] Poin untuk finis: { $points }.
       *[other] Poin untuk finis, menurut posisi: { $points }.
    }
race-terms-skip-cost = Skip tugas mengurangi { $points } poin.
race-terms-six = Dapat { $face }, tugasnya di-skip.
race-terms-six-at-stop = Di perhentian itu tidak berlaku, dan tidak ada lemparan tambahan.
race-terms-freeze = Kotak beku menahan satu jam untuk tiap gilirannya.
race-terms-hidden =
    { $racer ->
        [player] Tugas tersembunyi sampai kamu mencapainya.
       *[team] Tugas tersembunyi sampai timmu mencapainya.
    }
race-terms-cooldown = Selang antarlemparan minimal { $length }.
race-terms-auto-roll = Begitu tugas selesai, bot langsung melempar.
race-terms-approve-after = Bukti yang tidak ditinjau selama { $length } otomatis disetujui, kecuali di kotak terakhir.
race-forecast-no-tasks =
    { $racer ->
        [player] **Perkiraan:** ⚠️ Papan ini tidak punya tugas, jadi tidak ada yang menahan pemain. Impor spreadsheet berisi tugas, atau tambahkan dengan `/snl-mod event task` sebelum mulai.
       *[team] **Perkiraan:** ⚠️ Papan ini tidak punya tugas, jadi tidak ada yang menahan tim. Impor spreadsheet berisi tugas, atau tambahkan dengan `/snl-mod event task` sebelum mulai.
    }
race-forecast-teams = **Perkiraan:** dengan { $players } tim yang sama cepat, pemenang butuh sekitar { $tasks } tugas.
race-forecast-teams-and-stops = **Perkiraan:** dengan { $players } tim yang sama cepat, pemenang butuh sekitar { $tasks } tugas, { $stops } di antaranya di perhentian.
race-forecast-players = **Perkiraan:** dengan { $players } pemain yang sama cepat, pemenang butuh sekitar { $tasks } tugas.
race-forecast-players-and-stops = **Perkiraan:** dengan { $players } pemain yang sama cepat, pemenang butuh sekitar { $tasks } tugas, { $stops } di antaranya di perhentian.
race-forecast-counts = Total jumlah yang diminta tugas itu sekitar { $total }.
race-forecast-whole-way = **Perkiraan:** butuh sekitar { $tasks } tugas untuk sampai di finis.
race-forecast-points = Nilainya sekitar { $points } poin.
race-forecast-earned = Ini dengan anggapan langkah 1 sampai { $most } kotak sama seringnya.
race-forecast-gaps =
    { $racer ->
        [player] Kotak ini tanpa tugas, jadi pemain di sana langsung melempar lagi: { $squares }.
       *[team] Kotak ini tanpa tugas, jadi tim di sana langsung melempar lagi: { $squares }.
    }
race-terms-rerolls =
    { $racer ->
        [player] Kamu punya { $rerolls } lempar ulang, untuk menukar tugas dengan lemparan baru.
       *[team] Tiap tim punya { $rerolls } lempar ulang, untuk menukar tugas dengan lemparan baru.
    }
race-terms-free-reroll = Lempar ulang jadi gratis { $length } setelah lemparan terakhir.
race-terms-skips =
    { $racer ->
        [player] Kamu punya { $skips } skip, untuk melewatkan tugas dan lanjut melempar.
       *[team] Tiap tim punya { $skips } skip, untuk melewatkan tugas dan lanjut melempar.
    }
race-terms-free-skip = Skip jadi gratis { $length } setelah lemparan terakhir.
race-terms-unskippable = Tugas di perhentian atau kotak terakhir tidak bisa di-skip.

## A race's board and tasks

button-race-reroll = Lempar ulang
button-race-reroll-left = Lempar ulang (sisa { $left })
race-reroll-free-from = Mulai { $date }, lempar ulang gratis dan tidak mengurangi jatahmu.
button-race-skip = Skip
button-race-skip-left = Skip (sisa { $left })
race-skip-free-from = Mulai { $date }, skip gratis dan tidak mengurangi jatahmu.
button-race-task = Tugas
race-invitation = Masuk ke tim dengan `/snl join`.
race-place-to-roll = { $place }, siap lempar
race-place-to-pick = { $place }, memilih jalan
race-place-to-move = { $place }, siap maju
race-place-waiting = { $place }, menunggu ditinjau
race-place-on-task = { $place }, ada tugas
race-place-doing = { $place }, tugas “{ $task }”
race-place-progress = { $place }, { $done }/{ $needs } untuk “{ $task }”
race-place-task =
    { $state ->
        [submitted] { $place }: “{ $task }”, menunggu ditinjau
       *[open] { $place }: “{ $task }”
    }
race-place-task-progress =
    { $state ->
        [submitted] { $place }: “{ $task }”, { $done }/{ $needs }, menunggu ditinjau
       *[open] { $place }: “{ $task }”, { $done }/{ $needs }
    }
race-waiting-for-review = { $who } menunggu buktinya ditinjau.
race-has-hidden-task = { $who } punya tugas. Tekan **Tugas** untuk melihatnya secara privat.
race-send-proof = Kirim bukti dengan `/snl submit`.
race-send-proof-for-choice = Kirim bukti dengan `/snl submit`, dan pilih tugasnya di `task`.
race-has-progress = { $who }: { $done } dari { $needs } disetujui. Tekan **Tugas** untuk detailnya.

race-task-heading = Kotak { $square }: { $task }
race-task-heading-count = **Kotak { $square }: { $task }** (butuh { $needs })
race-task-heading-choice = **Kotak { $square }: kerjakan { $needed } dari { $amount } tugas ini**
race-task-some-of = { $needed } dari { $amount }
race-task-drawn = { $amount } tugas dari “{ $pool }”
race-task-shuffled = { $amount } tugas acak
race-option-done = (selesai)
race-task-read-one = Baca salah satu selengkapnya
race-option-progress = ({ $done } dari { $needs })
race-points = { $points } poin
race-points-gained = Itu menambah { $points } poin.
race-points-lost = Itu mengurangi { $points } poin.
race-task-none = Kotak { $square } tidak punya tugas.
race-task-proof-waiting = Buktimu menunggu ditinjau.
race-task-rejected = Ada bukti yang ditolak: { $reason }
race-task-progress = **{ $done } dari { $needs }** disetujui. Kirim satu per satu dengan `/snl submit`.
race-task-progress-waiting = **{ $done } dari { $needs }** disetujui, dan { $waiting } bukti menunggu ditinjau. Kirim satu per satu dengan `/snl submit`.
race-task-picture-alt = Gambar untuk tugas di kotak { $square }.
race-task-saved = Tersimpan.
race-task-bad-link = Gambarnya diabaikan, karena bukan tautan https://. Jalankan lagi perintahnya untuk menambah gambar.
race-task-bad-count = Jumlah yang dibutuhkan tidak berubah, karena isiannya bukan angka 1 atau lebih.
race-task-bad-points = Poinnya tidak berubah, karena harus bilangan bulat hingga 100.000.
race-task-replaced = File ini berisi tugas versi sebelumnya.
race-task-form = Tugas di kotak { $square }
race-task-field-title = Judul
race-task-field-title-hint = Kosongkan semuanya untuk kotak tanpa tugas.
race-task-field-text = Teks
race-task-field-picture = Tautan gambar
race-task-field-count = Jumlah yang dibutuhkan
race-task-field-count-hint = Kosongkan jika cukup satu.
race-task-field-points = Poin
race-task-field-reward = Imbalan
race-task-field-reward-hint = Misalnya shield, boost 3, push 2, swap, skip, atau reroll. Tambah “first” untuk tim pertama saja.
race-task-field-upload = Gambar
race-task-picture-limit = PNG, JPEG, GIF, atau WebP hingga 10 MB dan 17 juta piksel.
race-task-has-picture = Tugas ini punya gambar unggahan.
race-task-bad-picture = Gambarnya diabaikan.
race-task-bad-reward = Imbalannya tidak berubah: isi yang diizinkan di lomba ini, misalnya “shield”, “boost 3”, atau “skip”.
button-race-task-worth = Poin dan imbalan
button-race-task-unpicture = Hapus gambar
button-race-all-tasks = Semua tugas
race-tasks-heading = { $event }: tugas
race-tasks-none-reached = Kamu belum mencapai tugas apa pun.
race-tasks-none = Lomba ini tidak punya tugas.
race-tasks-hidden = Tugas disembunyikan, jadi ini hanya yang sudah kamu capai.
race-tasks-advice = Lihat tugas selengkapnya dengan `/snl task` dan nomor kotaknya.
race-tasks-here = (kamu di sini)

## A race's teams

button-race-teams = Tim
race-team-unnamed = Sebuah tim
race-team-size = { $members } anggota
race-roster = { $who }: { $members } anggota
race-roster-and-role = { $who }: { $members } anggota, dan semua pemilik { $role }
race-rosters-heading = Tim di { $event }
race-rosters-list = Lihat satu tim
race-placing-heading = Atur anggota di { $event }
race-placing-members = Pilih hingga { $most } anggota sekaligus untuk { $who }. Yang ada di tim lain akan dipindahkan.
race-placing-advice = Pilih tim, lalu anggotanya.
race-placing-team = Pilih tim
race-placing-another-team = Pilih tim lain
race-placing-add = Tambah anggota ke { $who }
race-placing-captains = Pilih kapten: hanya mereka yang melempar dan skip
race-captains = Kapten: { $names }
button-race-no-captains = Tanpa kapten
race-new-team = **{ $event }** tidak punya tim bernama “{ $name }”. Timnya: { $teams }.
race-new-team-question = Tambahkan sebagai tim baru?
race-new-team-returns = Tim dengan nama itu pernah dihapus. Kembalikan seperti semula, di kotak { $square }, tanpa anggotanya?
button-race-add-team = Tambah tim
race-remove-team = Hapus { $who } dari **{ $event }**?
race-remove-team-frees = Role dan channel-nya, jika ada, akan dilepas.
race-remove-team-ends = **Lomba berakhir,** karena tidak ada tim lain yang masih bermain. { $who } akan menang.
race-remove-team-members = { $members } anggota akan jadi tanpa tim, dan bebas bergabung dengan tim lain.
race-remove-team-proof = Buktinya yang masih menunggu akan ditarik.
button-race-remove-team = Hapus tim
race-pick-team = Mau gabung tim mana? Setelah ini, hanya moderator yang bisa memindahkanmu.
race-pick-team-list = Pilih timmu

## What a race refuses

race-refused-no-race = Itu hanya untuk lomba, dan tidak ada lomba di channel ini.
race-refused-review-is-public = Pemain membaca channel itu, jadi mereka akan melihat semua bukti dan tugas tersembunyi. Tinjau di channel yang hanya bisa dilihat moderator.
race-refused-team-name-taken = Nama itu sudah dipakai tim lain. Pilih yang berbeda.
race-refused-team-needs-name = Tim perlu nama. Ketik satu, misalnya Merah.
race-loss-question =
    { $what ->
        [skip] Hitungan tugas ini sudah { $done }. Skip akan menghapusnya. Tetap skip?
       *[reroll] Hitungan tugas ini sudah { $done }. Lempar ulang akan menghapusnya. Tetap lempar ulang?
    }
race-refused-last-team = Lomba butuh tim. Tambah tim lain dulu, atau akhiri lomba dengan `/snl-mod event end`.
race-refused-team-gone = Tim itu sudah dihapus atau diganti namanya, jadi tidak ada yang diubah.
race-refused-not-racing = Kamu belum ikut lomba ini. Gunakan `/snl roll` untuk ikut dan mendapat tugas pertamamu.
race-refused-no-last-race = Server ini belum pernah mengadakan lomba. Pilih jenis lain.
race-refused-proof-forgotten = Bukti itu sudah dikirim, atau tidak disimpan lagi. Jika belum masuk, kirim lagi dengan `/snl submit`.
race-refused-squares-not-earned = Di lomba ini, bukti tidak menghasilkan kotak. Kirim lagi tanpa `squares`.
race-refused-not-captain = Hanya kapten timmu yang bisa melangkah dan memakai item: { $captains }. Anggota mana pun bisa mengirim bukti.
race-refused-bad-draws = “{ $text }” bukan jumlah tugas untuk diundi. Ketik satu angka hingga { $most }, atau dua angka seperti `1 of 3`.
race-refused-solo-race = Di event ini semua berlomba sendiri, jadi tidak ada tim. Lihat pemainnya dengan `/snl standings`.
race-refused-not-on-that-team = Setahu bot, dia bukan anggota { $who }, jadi tidak ada yang diubah. Kosongkan `team` untuk mengeluarkannya dari lomba.
race-refused-remove-and-change = Tim tidak bisa dihapus dan diubah sekaligus, jadi tidak ada yang dilakukan. Isi `remove` saja, atau kosongkan opsi itu.
race-refused-moved-on = Tim atau pemain itu sudah tidak di tugas tersebut, jadi penolakannya tidak bisa dibatalkan. `/snl-mod event move` bisa mengembalikannya ke sana.
race-refused-acted-since = Hanya langkah terakhir yang bisa dibatalkan, dan sejak itu mereka sudah lanjut bermain atau mendapat keputusan lain. `/snl-mod event move` bisa menaruh mereka di kotak lain.
race-refused-rejection-final = Lomba ini dimulai dengan aturan lama, yang membuat penolakan bersifat final. Minta buktinya dikirim lagi.
race-refused-team-name-long = “{ $name }” terlalu panjang untuk nama tim, yang maksimal 32 karakter. Pisahkan nama dengan koma.
race-refused-team-name-mention = Ketik nama tim sebagai teks biasa, bukan mention. Setelah itu `/snl-mod event team` bisa mengaitkan tim dengan role.
race-refused-team-named-twice = Ada dua tim bernama “{ $name }”. Beri masing-masing nama yang berbeda.
race-refused-no-team = Kamu belum punya tim. Coba `/snl join`, atau tanya moderator.
race-refused-two-teams = Kamu punya role dari dua tim. Minta moderator menempatkanmu dengan `/snl-mod event member`.
race-refused-no-sign-up = Tim di lomba ini ditentukan oleh role atau moderator. Minta moderator menempatkanmu.
race-refused-no-teams = Tidak ada tim yang masih berlomba, jadi kamu tidak bisa bergabung. Lihat lombanya dengan `/snl board`.
race-refused-too-many-teams = Lomba berisi 1 sampai 12 tim, termasuk yang dihapus setelah sempat melangkah. Pisahkan namanya dengan koma, misalnya `Red, Blue`.
race-refused-role-taken = Role itu sudah dipakai tim lain. Pilih yang berbeda.
race-refused-channel-taken = Channel itu sudah dipakai untuk game, tim, atau peninjauan. Pilih yang masih kosong.
race-refused-own-team = Bukti ini dihitung untukmu. Serahkan ke moderator lain.
race-refused-decided = Bukti itu sudah diputuskan atau ditarik. Lihat yang bisa kamu putuskan dengan `/snl-mod event queue`.
race-refused-not-rejected = Penolakan itu sudah dibatalkan.
race-refused-bad-credit = Itu bukan jumlah yang bisa dihitung. Tekan lagi **Hitung sebagai…**, lalu ketik angka seperti 3.
race-refused-not-your-button = Tombol itu untuk tugas orang lain. Tugasmu ada di `/snl task`.
race-refused-bad-link = Tautan harus diawali https:// dan tanpa spasi. Salin lagi.
race-refused-not-a-picture = Gambar harus PNG, JPEG, GIF, atau WebP. Untuk yang lain, kirim `link`.
race-refused-no-room-for-pictures = Penyimpanan gambar bot untuk server ini sudah penuh. Kirim `link` saja, atau minta moderator meninjau bukti yang menunggu.
race-refused-pictures-too-big = Discord menerima hingga 20 MB per gambar, dan 25 MB untuk semua gambar dalam satu bukti. Kirim yang lebih kecil atau lebih sedikit.
race-refused-task-hidden = Tugas tersembunyi sampai kamu mencapainya. Lihat tugasmu dengan `/snl task` tanpa opsi.
race-refused-empty-submission = Tambahkan `picture`, `link`, atau `note` untuk dilihat moderator.
race-refused-not-a-race = Itu hanya untuk lomba, dan **{ $event }** bukan lomba. Pilih yang lain lewat opsi `event`.
race-refused-elsewhere = Tidak ada lomba yang berjalan di channel ini. Lakukan di { $channels }, atau di channel timmu jika ada.
race-refused-cannot-post = Bot tidak boleh mengirim pesan di { $channel }. Beri izin Lihat Channel dan Kirim Pesan (dan Hubungkan, di channel suara) di sana, atau mention bot di sana jika itu thread privat. Lalu coba lagi.
race-refused-cannot-attach = Bot tidak boleh melampirkan file di { $channel }, jadi peninjau tidak akan melihat gambar. Beri izin Lampirkan File di sana, lalu coba lagi.
race-refused-task-gone = Kotak { $square } sudah tidak punya tugas, jadi jika persetujuannya diurungkan, tidak ada yang bisa dikerjakan. Beri tugas dulu dengan `/snl-mod event task`.
race-refused-done-without = Tugas di kotak { $square } sudah diringankan, dan tetap selesai tanpa bukti ini. Jika tetap ingin memundurkan tim, gunakan `/snl-mod event move`.
race-refused-unknown-team = Isi opsi `team` dengan salah satu dari: { $teams }.

## Proof, as reviewers see it

proof-heading =
    { $by ->
        [sender] **Bukti dari** { $who }, dikirim oleh { $sender }
       *[unknown] **Bukti dari** { $who }, dikirim
    }
proof-sent-for = Bukti ini dikirim untuk “{ $task }”.
proof-task-was = Saat kotak ini dicapai, tugasnya adalah “{ $task }”.
proof-same-picture = Gambar yang sama pernah dikirim oleh { $who } untuk kotak { $square }.
proof-note = Catatan: { $note }
proof-progress = { $done } dari { $needs } sudah disetujui saat pesan ini terakhir diperbarui.
proof-picture-alt = Bukti untuk kotak { $square }
button-proof-approve = Setujui
button-proof-approve-one = Setujui 1
button-proof-count-as = Hitung sebagai…
button-proof-complete = Tuntaskan tugas
button-proof-reject = Tolak
button-proof-reopen = Batalkan penolakan
proof-approved =
    { $by ->
        [nobody] **Disetujui** tanpa ditinjau
        [moderator] **Disetujui** oleh { $moderator }
       *[unknown] **Disetujui**
    }
proof-approved-for =
    { $by ->
        [nobody] **Disetujui** tanpa ditinjau sebanyak { $credit }, totalnya **{ $done } dari { $needs }**
        [moderator] **Disetujui** oleh { $moderator } sebanyak { $credit }, totalnya **{ $done } dari { $needs }**
       *[unknown] **Disetujui** sebanyak { $credit }, totalnya **{ $done } dari { $needs }**
    }
proof-rejected =
    { $by ->
        [moderator] **Ditolak** oleh { $moderator }: { $reason }
       *[unknown] **Ditolak**: { $reason }
    }
proof-undone =
    { $by ->
        [moderator] **Persetujuan diurungkan** oleh { $moderator }
       *[unknown] **Persetujuan diurungkan**
    }
proof-unreviewed = **Tidak ditinjau:** lomba berakhir lebih dulu.
proof-withdrawn-done = **Ditarik:** tugasnya sudah selesai.
proof-withdrawn-waived = **Ditarik:** moderator menghapus tugasnya atau mengurangi jumlahnya.
proof-withdrawn-player-out = **Ditarik:** pemainnya sudah tidak ikut lomba.
proof-withdrawn-player-moved = **Ditarik:** moderator mengoreksi posisi pemain.
proof-withdrawn-team-out = **Ditarik:** moderator menghapus timnya.
proof-withdrawn-team-moved = **Ditarik:** moderator mengoreksi posisi tim.
proof-moved = Bukti ini sudah pindah ke channel peninjauan yang baru.
proof-review-moved = Bukti dari lomba di { $channel } kini masuk ke { $review }, termasuk yang sedang menunggu.
proof-form-reject = Tolak bukti ini
proof-field-reason = Alasannya? Pengirim akan membacanya.
proof-form-credit = Setujui bukti ini
proof-field-credit = Dihitung berapa?
proof-field-credit-hint = Sejauh ini { $done } dari { $needs }
proof-field-credit-hint-none = Sejauh ini belum ada
proof-queue-empty = Tidak ada bukti yang menunggu di **{ $event }**.
proof-queue-item =
    { $by ->
        [sender] { $who } di { $square }, dikirim oleh { $sender }
       *[unknown] { $who } di { $square }, dikirim
    }
proof-queue-choice = Kotak { $square }: { $who }
proof-queue-heading = **{ $waiting } bukti menunggu** di { $event }, dari yang terlama
proof-queue-oldest = Daftar di bawah berisi { $shown } yang terlama.
proof-queue-list = Buka salah satu

## Proof, as its senders hear of it

proof-saved-but-blocked = Buktimu tersimpan, tapi bot tidak bisa mengirimnya ke { $channel }. Beri tahu moderator, yang bisa meninjaunya dengan `/snl-mod event queue`.
proof-received = Buktimu sudah sampai ke moderator.
proof-will-ping = Kamu akan di-ping setelah ada keputusan.
proof-counts = Buktimu sah.
proof-which-task = **Bukti ini untuk tugas yang mana?** Bukti baru dikirim setelah kamu memilih.
proof-which-task-list = Pilih tugasnya
proof-task-not-open = “{ $task }” bukan salah satu tugas yang masih perlu bukti.
proof-too-many-squares = Satu bukti tidak bisa memberi kotak sebanyak itu.
proof-how-many-squares = **Berapa kotak yang didapat dari bukti ini?** Maksimal { $most }. Bukti baru dikirim setelah kamu memilih angka.
proof-how-many-squares-list = Pilih jumlah kotak
proof-squares = Bukti ini mengklaim { $squares } kotak.
proof-trusted = **Sah** atas dasar percaya.
proof-trusted-for = **Sah** atas dasar percaya, totalnya **{ $done } dari { $needs }**.
proof-voided = **Tidak sah lagi,** karena bukti sebelumnya ditolak.
proof-latest-none = Belum ada bukti yang sah di **{ $event }**.
proof-latest-heading = **Bukti terbaru** di { $event }. Semuanya sah atas dasar percaya. Buka salah satu untuk menolaknya.
proof-notice-trusted =
    { $by ->
        [sender] { $who }: bukti kotak { $square } dari { $sender } sah.
       *[unknown] { $who }: bukti kotak { $square } sah.
    }
proof-notice-back = Itu berarti kembali ke tugas di kotak { $square }.
proof-notice-voids = { $proofs } bukti sesudahnya tidak sah lagi.
proof-dead-link = Gambar di tautanmu sudah kedaluwarsa atau terlalu besar untuk disalin, jadi mereka hanya menerima tautannya.
proof-notice-approved =
    { $by ->
        [sender] { $who }: bukti kotak { $square } dari { $sender } disetujui.
       *[unknown] { $who }: bukti kotak { $square } disetujui.
    }
proof-notice-approved-for =
    { $by ->
        [sender] { $who }: bukti kotak { $square } dari { $sender } disetujui sebanyak { $credit }, totalnya **{ $done } dari { $needs }**.
       *[unknown] { $who }: bukti kotak { $square } disetujui sebanyak { $credit }, totalnya **{ $done } dari { $needs }**.
    }
proof-notice-passed =
    { $by ->
        [sender] { $who }: bukti kotak { $square } dari { $sender } disetujui tanpa ditinjau.
       *[unknown] { $who }: bukti kotak { $square } disetujui tanpa ditinjau.
    }
proof-notice-passed-for =
    { $by ->
        [sender] { $who }: bukti kotak { $square } dari { $sender } disetujui tanpa ditinjau sebanyak { $credit }, totalnya **{ $done } dari { $needs }**.
       *[unknown] { $who }: bukti kotak { $square } disetujui tanpa ditinjau sebanyak { $credit }, totalnya **{ $done } dari { $needs }**.
    }
proof-notice-rejected =
    { $by ->
        [sender] { $who }: bukti kotak { $square } dari { $sender } ditolak.
       *[unknown] { $who }: bukti kotak { $square } ditolak.
    }
proof-notice-waiting =
    { $by ->
        [sender] { $who }: bukti kotak { $square } dari { $sender } kembali menunggu ditinjau.
       *[unknown] { $who }: bukti kotak { $square } kembali menunggu ditinjau.
    }
proof-notice-unreviewed =
    { $by ->
        [sender] { $who }: bukti kotak { $square } dari { $sender } tidak ditinjau, karena lomba berakhir lebih dulu.
       *[unknown] { $who }: bukti kotak { $square } tidak ditinjau, karena lomba berakhir lebih dulu.
    }
proof-notice-withdrawn-done =
    { $by ->
        [sender] { $who }: bukti kotak { $square } dari { $sender } ditarik, karena tugasnya sudah selesai.
       *[unknown] { $who }: bukti kotak { $square } ditarik, karena tugasnya sudah selesai.
    }
proof-notice-withdrawn-waived =
    { $by ->
        [sender] { $who }: bukti kotak { $square } dari { $sender } ditarik, karena moderator menghapus tugasnya atau mengurangi jumlahnya.
       *[unknown] { $who }: bukti kotak { $square } ditarik, karena moderator menghapus tugasnya atau mengurangi jumlahnya.
    }
proof-notice-withdrawn-player-out =
    { $by ->
        [sender] { $who }: bukti kotak { $square } dari { $sender } ditarik, karena pemainnya sudah tidak ikut lomba.
       *[unknown] { $who }: bukti kotak { $square } ditarik, karena pemainnya sudah tidak ikut lomba.
    }
proof-notice-withdrawn-player-moved =
    { $by ->
        [sender] { $who }: bukti kotak { $square } dari { $sender } ditarik, karena moderator mengoreksi posisi pemain.
       *[unknown] { $who }: bukti kotak { $square } ditarik, karena moderator mengoreksi posisi pemain.
    }
proof-notice-withdrawn-team-out =
    { $by ->
        [sender] { $who }: bukti kotak { $square } dari { $sender } ditarik, karena moderator menghapus timnya.
       *[unknown] { $who }: bukti kotak { $square } ditarik, karena moderator menghapus timnya.
    }
proof-notice-withdrawn-team-moved =
    { $by ->
        [sender] { $who }: bukti kotak { $square } dari { $sender } ditarik, karena moderator mengoreksi posisi tim.
       *[unknown] { $who }: bukti kotak { $square } ditarik, karena moderator mengoreksi posisi tim.
    }
proof-notice-reason-hidden = Tekan **Tugas** untuk membaca alasannya.
proof-next-roll = Kamu sudah bisa melempar.
proof-next-move = Kamu sudah bisa maju.
proof-next-cooldown = Kamu bisa melempar pada { $date }.
proof-next-frozen = Kamu beku sampai { $date }.
proof-next-more = Kirim bukti lagi dengan `/snl submit`.
proof-next-new = Kirim bukti baru dengan `/snl submit`.
proof-next-task = Tekan **Tugas** untuk tugas berikutnya.

## A race's corrected sheet

race-sheet-preview = Dengan lembar ini, di **{ $event }** akan ada { $added } tugas ditambah, { $changed } diubah, dan { $removed } dihapus.
race-sheet-no-changes = Lembar ini tidak mengubah tugas apa pun di **{ $event }**.
race-sheet-task-added = Kotak { $square }: “{ $task }” ditambahkan.
race-sheet-task-added-count = Kotak { $square }: “{ $task }” ditambahkan, dan butuh { $needs }.
race-sheet-task-removed = Kotak { $square }: “{ $task }” dihapus.
race-sheet-task-changed = Kotak { $square }: “{ $task }” berubah.
race-sheet-task-no-reward = Tugas ini tidak lagi memberi imbalan.
race-sheet-pooled =
    { $how ->
        [added] “{ $task }” masuk ke kumpulan.
        [removed] “{ $task }” keluar dari kumpulannya.
       *[changed] “{ $task }” berubah di kumpulannya.
    }
race-sheet-pooled-renamed = Di kumpulannya, “{ $task }” menjadi “{ $title }”. Yang sudah dikerjakan tetap dihitung.
race-sheet-task-points =
    { $sentence ->
       *[first] Kotak { $square }: “{ $task }” kini bernilai { $points } poin.
        [further] Kini bernilai { $points } poin.
    }
race-sheet-task-renamed = Kotak { $square }: “{ $task }” menjadi “{ $title }”.
race-sheet-task-count =
    { $sentence ->
        [first] Kotak { $square }: “{ $task }” kini butuh { $needs }, bukan { $needed }.
       *[further] Kini butuh { $needs }, bukan { $needed }.
    }
race-sheet-task-new-text =
    { $sentence ->
        [first] Kotak { $square }: “{ $task }” mendapat teks baru.
       *[further] Teksnya baru.
    }
race-sheet-task-no-text =
    { $sentence ->
        [first] Kotak { $square }: teks “{ $task }” dihapus.
       *[further] Teksnya dihapus.
    }
race-sheet-task-new-picture =
    { $sentence ->
        [first] Kotak { $square }: “{ $task }” mendapat gambar baru.
       *[further] Gambarnya baru.
    }
race-sheet-task-no-picture =
    { $sentence ->
        [first] Kotak { $square }: gambar “{ $task }” dihapus.
       *[further] Gambarnya dihapus.
    }
race-sheet-see-file = Daftar lengkapnya ada di file di bawah.
race-sheet-effects = **Jika kamu mengimpornya:**
race-sheet-renewed = Tidak ada yang diimpor, karena lomba sudah berlanjut sejak pratinjaumu. Inilah yang akan dilakukan lembar itu sekarang.
race-sheet-board-differs = **Papannya juga berbeda.** Papan bisa diubah sebelum lomba dimulai.
race-sheet-board-fixed = **Perbedaan pada papan diabaikan,** karena papan masuk rekaman begitu lomba dimulai.
race-sheet-size = Lembar ini punya { $sheet } kotak, sedangkan lomba punya { $race }.
race-sheet-only-sheet = Hanya ada di lembar: { $squares }.
race-sheet-only-race = Hanya ada di lomba: { $squares }.
race-sheet-ladder = tangga { $from }→{ $to }
race-sheet-snake = ular { $from }→{ $to }
race-sheet-teleport = teleport { $from }→{ $to }
race-sheet-spring = pegas di { $square }
race-sheet-freeze = kotak beku di { $square }
race-sheet-stop = perhentian di { $square }
race-sheet-gift = kado di { $square }
race-sheet-notes = Catatan pada kotak berbeda.
race-sheet-art = Ilustrasinya berbeda.
race-sheet-paths = Simpangnya berbeda.
race-sheet-beyond = Tugas di kotak { $squares } diabaikan.
race-sheet-beyond-if-alone = Tugas di kotak { $squares } diabaikan jika kamu hanya mengimpor tugas.
button-race-import-all = Impor tugas dan papan
button-race-import-tasks-alone = Impor tugas saja
button-race-import-tasks = Impor tugas
race-sheet-imported = Lomba di { $channel } diperbarui: { $added } tugas ditambah, { $changed } diubah, dan { $removed } dihapus.
race-sheet-imported-with-board = Lomba di { $channel } kini memakai papan dari lembar, dengan { $added } tugas ditambah, { $changed } diubah, dan { $removed } dihapus.
race-sheet-replaced = File ini berisi tugas-tugas itu dalam versi sebelumnya.

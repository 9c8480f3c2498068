#include "ui/forms/form_section.h"

#include "core/settings/form_settings.h"
#include "core/settings/setting_table.h"
#include "core/settings/trainer_defaults.h"
#include "ui/forms/focus_order.h"
#include "ui/forms/fold_button.h"
#include "ui/theme/layouts.h"

#include <algorithm>

namespace ridgepoint {
namespace {

QString sectionTitle(Section section) {
    switch (section) {
    case Section::Hardware: return FormSection::tr("Hardware");
    case Section::Model: return FormSection::tr("Model");
    case Section::Precision: return FormSection::tr("Precision");
    case Section::Run: return FormSection::tr("Run");
    case Section::Optimizations: return FormSection::tr("Optimizations");
    case Section::Cluster: return FormSection::tr("Cluster");
    case Section::Sharing: return FormSection::tr("Sharing");
    case Section::Costs: break;
    }
    return FormSection::tr("Costs");
}

/// The figures of a device and the shape of a model have no default to differ from. Users only repeat the shares.
bool differsFromDefault(const Setting& setting, const Scenario& scenario) {
    return setting.section != Section::Model && setting.key != equalUsersSetting().key &&
           !setting.key.starts_with("hardware") && !setting.whyIdle(scenario) &&
           setting.get(scenario) != usualValue(setting, scenario);
}

} // namespace

FormSection::FormSection(Section section, SettingEditor& editor, QWidget* parent) : QWidget(parent), m_editor(editor) {
    for (const Setting& setting : formSettings()) {
        if (setting.section == section) {
            level(setting.prominence).settings.push_back(&setting);
        }
    }
    Level& folded = level(Prominence::Folded);
    Level& rare = level(Prominence::Rare);
    QVBoxLayout* layout = tightColumn(this);
    const auto addBody = [&](Level& owner) {
        owner.body = new QWidget;
        tightColumn(owner.body);
        layout->addWidget(owner.body);
    };
    const auto addButton = [&](Level& owner, const QString& title, FoldButton::Look look, const QString& name) {
        owner.button = new FoldButton(title, look);
        owner.button->setObjectName(name.arg(static_cast<int>(section)));
        layout->addWidget(owner.button);
        connect(owner.button, &FoldButton::toggled, this, &FormSection::applyFolds);
        connect(owner.button, &FoldButton::clicked, this, [this, button = owner.button](bool open) {
            if (open) {
                emit unfolded(button);
            }
        });
    };
    addButton(folded, sectionTitle(section), FoldButton::Look::Heading, "section%1");
    addBody(level(Prominence::Common));
    addBody(folded);
    addButton(rare, tr("Rarely needed"), FoldButton::Look::Quiet, "section%1.rare");
    addBody(rare);
    connect(&editor.document(), &Document::replaced, this, [this] {
        m_revealed.clear();
        showRowsOfJob();
    });
    applyFolds();
}

void FormSection::refresh() {
    const Scenario& scenario = m_editor.document().selectedScenario();
    if (const std::pair now{scenario.job, lengthUnitOf(scenario)}; now != m_shownFor) {
        m_shownFor = now;
        m_revealed.clear();
        showRowsOfJob();
    }
    QString reasonAbove;
    for (const Prominence prominence : {Prominence::Common, Prominence::Folded, Prominence::Rare}) {
        if (prominence > depth()) {
            break;
        }
        for (SettingRow* row : level(prominence).rows) {
            if (!row->isHidden()) {
                row->refresh(reasonAbove);
                reasonAbove = row->idleReason();
            }
        }
    }
    refreshHint(Prominence::Folded);
    refreshHint(Prominence::Rare);
}

SettingRow& FormSection::reveal(const Setting& setting) {
    refresh(); // a hidden form has not followed the scenario
    if (std::ranges::count(m_revealed, &setting) == 0) {
        m_revealed.push_back(&setting);
    }
    setDepth(std::max(depth(), setting.prominence));
    applyFolds();
    return **std::ranges::find(level(setting.prominence).rows, &setting,
                               [](const SettingRow* row) { return &row->setting(); });
}

Prominence FormSection::depth() const {
    if (!m_levels[Prominence::Folded].button->isChecked()) {
        return Prominence::Common;
    }
    const bool onlyRare = m_levels[Prominence::Folded].settings.empty();
    return onlyRare || m_levels[Prominence::Rare].button->isChecked() ? Prominence::Rare : Prominence::Folded;
}

void FormSection::setDepth(Prominence depth) {
    level(Prominence::Rare).button->setChecked(depth == Prominence::Rare);
    level(Prominence::Folded).button->setChecked(depth != Prominence::Common);
}

void FormSection::build(Level& level) {
    if (level.rows.size() == level.settings.size()) {
        return;
    }
    for (const Setting* setting : level.settings) {
        level.rows.push_back(makeSettingRow(*setting, m_editor, level.body));
        level.body->layout()->addWidget(level.rows.back());
    }
    orderFocusByTree(*this);
}

bool FormSection::has(Prominence prominence) const {
    const Job job = m_editor.document().selectedScenario().job;
    return std::ranges::any_of(m_levels[prominence].settings,
                               [job](const Setting* each) { return each->jobs.has(job); });
}

void FormSection::showRowsOfJob() {
    const Scenario& scenario = m_editor.document().selectedScenario();
    for (const Prominence prominence : enumerators<Prominence>) {
        for (SettingRow* row : level(prominence).rows) {
            const Setting& setting = row->setting();
            const bool isRevealed = setting.jobs.has(scenario.job) && std::ranges::count(m_revealed, &setting) > 0;
            if (isRevealed || showsInForm(setting, scenario)) {
                row->show();
            } else {
                row->withdraw();
            }
        }
        level(prominence).body->setVisible(prominence <= depth() && has(prominence));
    }
    level(Prominence::Folded).button->setEnabled(has(Prominence::Folded) || has(Prominence::Rare));
    const bool hasBoth = !level(Prominence::Folded).settings.empty() && has(Prominence::Rare);
    level(Prominence::Rare).button->setVisible(hasBoth && depth() != Prominence::Common);
    setVisible(std::ranges::any_of(enumerators<Prominence>, [this](Prominence each) { return has(each); }));
}

void FormSection::applyFolds() {
    for (const Prominence prominence : enumerators<Prominence>) {
        if (prominence <= depth()) {
            build(level(prominence));
        }
    }
    showRowsOfJob();
    refresh();
}

/// A fold must not hide that something in it was changed.
void FormSection::refreshHint(Prominence from) {
    FoldButton& button = *level(from).button;
    const Scenario& scenario = m_editor.document().selectedScenario();
    int changed = 0;
    for (const Prominence prominence : {Prominence::Folded, Prominence::Rare}) {
        if (prominence >= from && !button.isChecked()) {
            changed += static_cast<int>(std::ranges::count_if(
                level(prominence).settings, [&](const Setting* each) { return differsFromDefault(*each, scenario); }));
        }
    }
    const bool showsSome =
        from == Prominence::Folded && has(Prominence::Common) && (has(Prominence::Folded) || has(Prominence::Rare));
    const QString invitation = button.isChecked() ? tr("Less") : tr("More");
    button.setHint(changed > 0 ? tr("%1 changed").arg(changed) : (showsSome ? invitation : QString()), changed > 0);
}

} // namespace ridgepoint
